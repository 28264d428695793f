//! The idea, by name: what is wrong, what showed it, and what is needed instead.

use coinrow::words::{coin_count, listed, with_and};
use coinrow::{Game, Grow, Kind, Outcome, Score, Side};
use coinrow::{say, word};

use crate::cases::{Approach, Cause, Difference, Quantity, Way};
use crate::diagnosis::finding::{Diagnosis, Idea, Repaired, Repeats, SharedEntry, Waste};
use crate::trial::Format;

pub(super) fn words(idea: &Idea, diagnosis: &Diagnosis) -> String {
    match idea {
        Idea::Approach { approach, inputs } => {
            let (what, advice) =
                of_approach(approach, diagnosis.parting.as_ref().map(|parting| &parting.game));
            say!("{what}: that gives its answers on {inputs} inputs. {advice}", what, inputs, advice)
        }
        Idea::HelpedAtTimes => {
            say!(
                "Your code assumes, in places, that the opponent helps you: each wrong answer that it gave favours first. {advice}",
                advice = about_replies()
            )
        }
        Idea::Constant { inputs } => {
            say!("Your code gave this same answer to all {inputs} inputs that it was asked about.", inputs)
        }
        Idea::Format { format: Format::MoreText, inputs } => say!(
            "Your answer is right, here and on {others} other inputs, but it comes with more text. A judge reads all that you print, \
             so print no prompt, label or further line.",
            others = inputs - 1
        ),
        Idea::Format { format: Format::OtherSpelling, inputs } => say!(
            "Your answer is right, here and on {others} other inputs, but is not written as the judge wants it. Give it exactly as \
             it is expected.",
            others = inputs - 1
        ),
        Idea::SpecialCase { most, inputs } => say!(
            "Your code goes wrong on the shortest inputs: it was right on all {inputs} that have more than {coins}. Look at how it \
             handles so few. They need the same recurrence as the rest.",
            inputs,
            coins = coin_count((*most).into())
        ),
        Idea::OnlyMoves { inputs } => say!(
            "On {inputs} inputs, all of your answer is right but the moves. Choose each move by the same values that gave the \
             result: take the one with which the player to move reaches the best of them.",
            inputs
        ),
        Idea::Unsteady => say!(
            "Your code answers one input in two ways. Look for a variable that is never set, or for random numbers."
        ),
        Idea::KeptState => say!(
            "The last of these cases passes alone, so something is kept from one case to the next. \
            Reset it at the start of each."
        ),
        Idea::SharedEntry(SharedEntry { memo, parameter, calls: [stores, reads], line }) => say!(
            "The key of your memo lacks `{parameter}`. {stores} stores its result in `{memo}`, and at line {line}, {reads} gives \
             that back as its own. Without the memo, your code is right on the short inputs that were tried.",
            parameter,
            stores,
            memo,
            line,
            reads
        ),
        Idea::Repeats(repeats) => of_repeats(repeats),
        Idea::Endless(calls) => say!(
            "Your recursion does not end: {chain}, and so on, far deeper than the game is long. Each call must take coins, and a \
             base case must catch every way to run out of them.",
            chain = calls
                .iter()
                .cloned()
                .reduce(|caller, callee| say!("{caller} calls {callee}", caller, callee))
                .unwrap_or_default()
        ),
        Idea::NeedsPeriod(period) => say!(
            "The counts of this problem are too large to go through one by one. Use the pattern. {pattern}",
            pattern = coinrow::words::period(period).lines().next().unwrap_or_default()
        ),
        Idea::Repaired(cause, repaired) => of_repair(*cause, repaired),
    }
}

/// Whether the code needs another recurrence, and not just another way to read the one that it has.
pub(super) fn is_about_play(idea: &Idea) -> bool {
    !matches!(idea.cause(), Some(Cause::TieRule | Cause::Overflow | Cause::OtherAnswer | Cause::ZeroFloor))
}

fn about_replies() -> &'static str {
    word!(
        "Second picks the reply, so expect the one that is worst for you: the least of your totals, \
     or a win only if every reply leaves you one."
    )
}

fn of_approach(approach: &Approach, game: Option<&Game>) -> (String, String) {
    let (what, advice) = match approach {
        Approach::DrawAs(Outcome::Win) => (
            word!("Your code takes a draw for a win"),
            word!("This problem does not; `coinrow problems` gives its rule."),
        ),
        Approach::DrawAs(_) => (
            word!("Your code takes a draw for a loss"),
            word!("This problem does not; `coinrow problems` gives its rule."),
        ),
        Approach::Players([_, Way::Helps]) => {
            (word!("Your code assumes that the opponent helps you"), about_replies())
        }
        Approach::Players([_, Way::Absent]) => (
            word!("Your code has no opponent, and counts every move for first"),
            word!("What second then scores must count against first."),
        ),
        Approach::Players([Way::Best, Way::Best]) => {
            (word!("Your code has second play perfectly"), word!("In this problem second is greedy."))
        }
        Approach::Players(ways) => {
            return (
                of_players(*ways, game),
                say!("Try every move, and let the other player answer as well as they can."),
            );
        }
        Approach::Formula(Cause::Overflow, _) => {
            (word!("Your code's sums wrap round at 32 bits"), word!("Use 64-bit integers for every score."))
        }
        Approach::Formula(Cause::ZeroFloor, _) => (
            word!("Your code starts a maximum at 0"),
            word!("The best choice can be negative, so start below every score."),
        ),
        Approach::Formula(..) => (
            word!("Your code goes by odd and even"),
            word!(
                "That is one way to play, and not always the best. Try every move, and let the other player answer as well as they can."
            ),
        ),
        Approach::Rules(difference) => {
            let rules = game
                .map(|game| say!("This one's rules: {rules}", rules = coinrow::words::rules(game.rules())));
            return (
                say!(
                    "Your code is right for another game, in which {difference}",
                    difference = differs(difference)
                ),
                rules.unwrap_or_default(),
            );
        }
        Approach::Quantity(quantity) => of_quantity(*quantity),
    };
    (what.into(), advice.into())
}

fn of_players(ways: [Way; 2], game: Option<&Game>) -> String {
    let has_sides = game.is_some_and(|game| game.rules().kind() == Kind::EitherEnd);
    let is_of_ones = game
        .is_some_and(|game| game.rules().kind() == Kind::OneEnd && game.row(0).iter().all(|&coin| coin == 1));
    let habit = |way: Way| match way {
        Way::TakesMost => word!("take as many coins as are allowed"),
        Way::TakesWhilePositive => word!("take coins for as long as they are positive"),
        Way::LooksOneAhead => word!("look only one move ahead"),
        Way::Always(Side::Left) if has_sides => word!("always take from the left"),
        Way::Always(_) if has_sides => word!("always take from the right"),
        Way::Always(_) => word!("always take as few coins as are allowed"),
        _ if is_of_ones => word!("take as much as is allowed now"),
        _ => word!("grab what is worth most now"),
    };
    match ways {
        [Way::Best, second] => say!("Your code has the opponent {habit}", habit = habit(second)),
        [first, Way::Best] => say!("Your code is greedy, and has first {habit}", habit = habit(first)),
        [both, _] => say!("Your code is greedy, and has both players {habit}", habit = habit(both)),
    }
}

fn differs(difference: &Difference) -> String {
    match difference {
        Difference::RightEnd => word!("coins are taken from the right end"),
        Difference::Ends(Kind::EitherEnd) => word!("coins may be taken from either end"),
        Difference::Ends(_) => word!("coins are taken only from the left"),
        Difference::Takes(takes) => {
            let range = |part: &str| {
                part.split_once("..")
                    .map_or(part.into(), |(first, last)| say!("{first} to {last}", first, last))
            };
            return say!("the takes are {takes}", takes = listed(takes.to_string().split(',').map(range)));
        }
        Difference::Grow(None) => word!("the limit on a take never grows"),
        Difference::Grow(Some(Grow::DoubleLast)) => {
            word!("the limit is twice the last take, and so can fall again")
        }
        Difference::Grow(Some(_)) => word!("the limit is twice the largest take so far, and so never falls"),
        Difference::Score(Score::Remaining) => word!("a move scores the coins that it leaves"),
        Difference::Score(_) => word!("a move scores the coins that it takes"),
        Difference::Misere(true) => word!("taking the last coin loses"),
        Difference::Misere(false) => word!("taking the last coin wins"),
    }
    .into()
}

fn of_quantity(quantity: Quantity) -> (&'static str, &'static str) {
    let asked = word!(
        "Where the players share all the coins, first's total is (sum + margin) / 2, the margin is \
        2 * total - sum, and first wins if that is above 0."
    );
    match quantity {
        Quantity::Seconds => {
            (word!("Your code answers for the second player"), word!("The problem asks about the first."))
        }
        Quantity::Total => (word!("Your code gives first's total, which is not what is asked for"), asked),
        Quantity::Margin => (
            word!("Your code gives the margin, first's total less second's, which is not what is asked for"),
            asked,
        ),
        Quantity::Gap => (
            word!("Your code gives the margin without its sign"),
            word!("It is negative when second comes out ahead."),
        ),
        Quantity::LargerTotal => {
            (word!("Your code gives the winner's total"), word!("First's may be the smaller one."))
        }
        Quantity::MarginAsTotal => (
            word!("Your code takes the margin, first's total less second's, for a total"),
            word!("A total wins if it is over half of the sum, but a margin wins if it is over 0."),
        ),
        Quantity::TotalAsMargin => (
            word!("Your code takes first's total for the margin"),
            word!("A margin wins if it is over 0, but a total wins if it is over half of the sum."),
        ),
    }
}

fn of_repeats(Repeats { function, line, coins, calls, positions, waste }: &Repeats) -> String {
    let seen = say!(
        "On {coins} coins, `{function}` at line {line} is worked out {calls} times, for a game of only {positions} positions.",
        coins,
        function,
        line,
        calls,
        positions
    );
    match waste {
        Waste::NothingStored => say!(
            "Your code works positions out again and again. {seen} Store each result, and look it up.",
            seen
        ),
        Waste::Arguments => say!(
            "Your code's calls hold more than the position, so no memo can help. {seen} Pass no running score: return what is \
             still to be won.",
            seen
        ),
        Waste::Mark { memo, mark } => say!(
            "Your memo takes {mark} for \"not known yet\", but {mark} is a result too, so `{memo}` never remembers that. {seen} \
             Use a mark that no score can be.",
            mark,
            memo,
            seen
        ),
    }
}

fn of_repair(cause: Cause, Repaired { line, names, .. }: &Repaired) -> String {
    let names = with_and(names.iter().map(|name| format!("`{name}`")));
    match cause {
        Cause::Overflow => say!("Your code's sums are too large for 32 bits. Use 64 for {names}.", names),
        Cause::LowInfinity => {
            say!("The number at line {line} stands for infinity, but a score can go past it.", line)
        }
        Cause::TableTooSmall => say!("The size at line {line} is too small for this problem's limits.", line),
        Cause::RecursionLimit => {
            say!("Your recursion in {names} ends, but goes deeper than Python allows unless you ask.", names)
        }
        Cause::UnsetVariable => {
            say!(
                "Your variable {names}, declared at line {line}, is read before it has a value. Started at 0, it gets this input right.",
                names,
                line
            )
        }
        _ => say!(
            "The last of these cases passes alone, but your code keeps {names}, at line {line}, from one case to the next.",
            names,
            line
        ),
    }
}
