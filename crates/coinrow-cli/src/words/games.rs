//! `solve`, `explain` and `play`, beside the library's words.

templates! {
    after_line(player) = "After that line, {player} is to move.";
    after_line_with_totals(first, second, player) =
        "After that line, first has {first}, second has {second}, and {player} is to move.";
    second_is_greedy() = "Second is greedy: it always takes the move worth most.";
    game_against_greedy(player) = "That game, starting with {player}:";
    perfect_game(player) = "A perfect game, starting with {player}:";
    no_legal_move() = "There is no legal move.";
    every_move_loses(coins) = "Every move loses, such as taking {coins}.";
    best_move(coins) = "Best move: take {coins}.";
    best_move_for_second(coins) = "Best move for second: take {coins}.";
    greedy_move_for_second(coins) = "Greedy move for second: take {coins}.";
    moves() = "Moves:";
    listed_move(coins) = "take {coins}";

    bad_cell() = "write one index or two, counting from 0, like 3 or 0,2";
    sum_has_no_cells() = "this game is explained by Grundy values, which have no cells or margins; drop --cell and --table";
    table_too_big(coins, limit) =
        "a table of {coins} coins is too big to read: the limit is {limit} coins as text; use fewer, or --cell, or --json";

    errors_from_seed(seed) = "The engine's errors come from --seed {seed}.";
    welcome(player, moves) = "You are {player}. Type a move such as {moves}, or hint, undo or quit.";
    level_against_greedy() = "this game is played against greedy, and --level names another opponent; drop --level";
    coins_from_stdin() = "play reads your moves from standard input; give the coins as arguments or in a file";
    several_games() = "there are several games here; give play one";
    dealt_puzzle_row(seed) = "Dealt from --seed {seed}. You can win this row, but not by being greedy.";
    dealt_puzzle_count(seed) = "Dealt from --seed {seed}. You can win this.";
    dealt_any_row(seed) =
        "Dealt from --seed {seed}. This is any row: none was found that you can win\nand that greedy play loses under these rules.";
    dealt_any_count(seed) = "Dealt from --seed {seed}. This is any count: none was found that you can win.";
    help_for_ends() = "Type a move, or hint, undo or quit. L2 takes two on the left; 2:L is in row 2.";
    help_for_anywhere() = "Type a move, or hint, undo or quit. @5x2 takes two from coin 5 on; 2:@5 is in row 2.";
    prompt() = "Your move: ";
    line_too_long() = "a line of moves is longer than the limit of 1 MiB; put each move on its own line";
    you_take(coins) = "You take {coins}.";
    engine_takes(coins) = "coinrow takes {coins}.";
    hint(notation, coins, result) = "Hint: {notation}, to take {coins}. With perfect play: {result}.";
    hint_against_greedy(notation, coins, result) = "Hint: {notation}, to take {coins}. Against greedy: {result}.";
    nothing_to_undo() = "There is no move of yours to undo.";
    more_rows(count) = "and {count} more rows";
    coins_left(count) = "({count} left)";
    more_coins(count) = "..{count} more..";
    coin_count(count) = "{count} coins";
    score(yours, its) = "You {yours}, coinrow {its}";
    stopped() = "Stopped before the end.";
    draw() = "A draw.";
    you_win() = "You win!";
    engine_wins() = "coinrow wins.";
    review_heading(player) = "Review (you were {player}):";
}
