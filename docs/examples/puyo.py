"""A solution of Baekjoon 11559 with a common mistake, for the checker to find."""

import sys

rows = sys.stdin.read().split()
columns = [[row[x] for row in reversed(rows) if row[x] != "."] for x in range(6)]
chains = 0
while True:
    unseen = {(x, y): c for x, column in enumerate(columns) for y, c in enumerate(column)}
    popped = set()
    while unseen:
        start, colour = unseen.popitem()
        group = [start]
        for x, y in group:
            for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if unseen.get(near) == colour:
                    del unseen[near]
                    group.append(near)
        if len(group) >= 4:
            popped.update(group)
            chains += 1
    if not popped:
        break
    columns = [[c for y, c in enumerate(columns[x]) if (x, y) not in popped] for x in range(6)]
print(chains)
