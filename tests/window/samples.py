"""The sample boards of Google Kick Start's Minesweeper and of Baekjoon 11559."""

TWO_CLICKS = ["..*", "..*", "**."]
EIGHT_CLICKS = ["..*..", "..*..", ".*..*", ".*...", ".*..."]
THREE_CHAINS = ["......"] * 8 + [".Y....", ".YG...", "RRYG..", "RRYGG."]


def blank(rows):
    return ["." * len(row) for row in rows]


def cells_of(rows, symbol):
    return [
        (row, column)
        for row, symbols in enumerate(rows, 1)
        for column, found in enumerate(symbols, 1)
        if found == symbol
    ]


def judge_input(*boards):
    lines = [len(boards)]
    for rows in boards:
        lines += [len(rows), *rows]
    return "".join(f"{line}\n" for line in lines)
