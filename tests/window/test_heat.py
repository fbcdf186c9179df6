"""The heat map of a Minesweeper board."""

from harness import WindowTest, wait_for, wait_until_equal


class HeatMap(WindowTest):
    def test_following_a_stroke(self):
        app = self.start_on("mines", ["....."] * 3)
        app.click("Design")
        app.click_cell(2, 2)
        app.wait_for_answer("6 clicks")
        plain = app.picture(app.board)

        app.find("Heat Map", "button").activate()
        wait_until_equal(app.cursor, "Row 2, column 2: mine, removing it saves 5 clicks")
        app.find("Blue is fewer clicks, and orange is more")
        wait_for(lambda: app.picture(app.board) != plain, "the map to be drawn")

        app.drag_cells((2, 2), (2, 3), release=False)
        wait_until_equal(app.cursor, "Row 2, column 3: empty, a mine here adds 3 clicks")
        self.desktop.release()

        app.action("win.overlay", "'solution'")
        wait_until_equal(app.cursor, "Row 2, column 3: empty")
        self.assertEqual(list(app.matches("More clicks")), [])

    def test_the_legend_comes_into_view(self):
        app = self.start_on("mines", ["*.....*", "*......"])
        app.resize(800, 500)
        app.click("Design")
        app.find("Heat Map", "button").activate()
        legend = app.find("More clicks")
        wait_for(lambda: 0 < legend.box.y < app.frame.box.height - legend.box.height, "the scroll")
