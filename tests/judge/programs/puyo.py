"""A right solution of Baekjoon 11559."""
rows = [input() for _ in range(12)]
columns = [[row[x] for row in reversed(rows) if row[x] != "."] for x in range(6)]
chains = 0
while True:
    left = {(x, y): c for x in range(6) for y, c in enumerate(columns[x])}
    popped = set()
    while left:
        start, colour = left.popitem()
        group = [start]
        for x, y in group:
            for near in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if left.get(near) == colour:
                    del left[near]
                    group.append(near)
        if len(group) >= 4:
            popped.update(group)
    if not popped:
        break
    columns = [[c for y, c in enumerate(columns[x]) if (x, y) not in popped] for x in range(6)]
    chains += 1
print(chains)
