"""Solves Connect Four on 4 by 4 with a plain memoised search, by the rules of `rules/connect_four.rhai`."""

from functools import cache

WIDTH = ROWS = 4
Board = tuple[int, ...]


def lines() -> list[tuple[int, int]]:
    """Each line of four, as its first cell and the step to the next."""
    found = []
    for cell in range(ROWS * WIDTH):
        right, left, down = cell % WIDTH + 3 < WIDTH, cell % WIDTH >= 3, cell // WIDTH + 3 < ROWS
        steps = [(right, 1), (down, WIDTH), (down and right, WIDTH + 1), (down and left, WIDTH - 1)]
        found += [(cell, step) for fits, step in steps if fits]
    return found


LINES = lines()


def legal_moves(board: Board) -> list[int]:
    cells = []
    for column in range(WIDTH):
        if board[column] == 0:
            cell = column + (ROWS - 1) * WIDTH
            while board[cell] != 0:
                cell -= WIDTH
            cells.append(cell)
    return cells


def play(board: Board, cell: int) -> list[int]:
    after = list(board)
    after[cell] = 1
    return after


def result(board: Board) -> str | None:
    for cell, step in LINES:
        if board[cell] != 2:
            continue
        if board[cell + step] == 2 and board[cell + 2 * step] == 2 and board[cell + 3 * step] == 2:
            return "loss"
    return None if 0 in board else "draw"


def other_view(board: list[int]) -> Board:
    return tuple(3 - stone if stone else 0 for stone in board)


@cache
def value(board: Board) -> int:
    """1000 less the turns for a win, the turns less 1000 for a loss, and 0 for a draw."""
    ending = result(board)
    if ending is not None:
        return -1000 if ending == "loss" else 0
    theirs = min(value(other_view(play(board, cell))) for cell in legal_moves(board))
    return (theirs > 0) - (theirs < 0) - theirs


if __name__ == "__main__":
    assert value((0,) * (ROWS * WIDTH)) == 0
    assert value.cache_info().currsize == 161_029
