//! The idea, by name: what is wrong, what showed it, and what is needed instead.

use coinrow::{Game, Grow, Kind, Outcome, Score, Side};

use super::with_and;
use crate::cases::{Approach, Cause, Difference, Quantity, Way};
use crate::diagnosis::finding::{Diagnosis, Idea, Repaired, Repeats, SharedEntry, Waste};
use crate::trial::Format;

const HELPS: &str = "Second picks the reply, so expect the one that is worst for you: the least of your totals, \
    or a win only if every reply leaves you one.";
const SEARCH: &str = "Try every move, and let the other player answer as well as they can.";

pub(super) fn words(idea: &Idea, diagnosis: &Diagnosis) -> String {
    match idea {
        Idea::Approach { approach, inputs } => {
            let (what, advice) = of_approach(approach, diagnosis.parting.as_ref().map(|parting| &parting.game));
            format!("{what}: that gives its answers on {inputs} inputs. {advice}")
        }
        Idea::HelpedAtTimes => {
            format!("Your code assumes, in places, that the opponent helps you: each wrong answer that it gave favours first. {HELPS}")
        }
        Idea::Constant { inputs } => format!("Your code gave this same answer to all {inputs} inputs that it was asked about."),
        Idea::Format { format: Format::MoreText, inputs } => format!(
            "Your answer is right, here and on {} other inputs, but it comes with more text. A judge reads all that you print, \
             so print no prompt, label or further line.",
            inputs - 1
        ),
        Idea::Format { format: Format::OtherSpelling, inputs } => format!(
            "Your answer is right, here and on {} other inputs, but is not written as the judge wants it. Give it exactly as \
             it is expected.",
            inputs - 1
        ),
        Idea::SpecialCase { most, inputs } => format!(
            "Your code goes wrong on the shortest inputs: it was right on all {inputs} that have more than {}. Look at how it \
             handles so few. They need the same recurrence as the rest.",
            if *most == 1 { "1 coin".into() } else { format!("{most} coins") }
        ),
        Idea::OnlyMoves { inputs } => format!(
            "On {inputs} inputs, all of your answer is right but the moves. Choose each move by the same values that gave the \
             result: take the one with which the player to move reaches the best of them."
        ),
        Idea::Unsteady => "Your code answers one input in two ways. Look for a variable that is never set, or for random numbers.".into(),
        Idea::KeptState => "The last of these cases passes alone, so something is kept from one case to the next. \
            Reset it at the start of each."
            .into(),
        Idea::SharedEntry(SharedEntry { memo, parameter, calls: [stores, reads], line }) => format!(
            "The key of your memo lacks `{parameter}`. {stores} stores its result in `{memo}`, and at line {line}, {reads} gives \
             that back as its own. Without the memo, your code is right on the short inputs that were tried."
        ),
        Idea::Repeats(repeats) => of_repeats(repeats),
        Idea::Endless(calls) => format!(
            "Your recursion does not end: {}, and so on, far deeper than the game is long. Each call must take coins, and a \
             base case must catch every way to run out of them.",
            calls.join(" calls ")
        ),
        Idea::NeedsPeriod(period) => format!(
            "The counts of this problem are too large to go through one by one. Use the pattern. {}",
            coinrow::words::period(period).lines().next().unwrap_or_default()
        ),
        Idea::Repaired(cause, repaired) => of_repair(*cause, repaired),
    }
}

/// Whether the code needs another recurrence, and not just another way to read the one that it has.
pub(super) fn is_about_play(idea: &Idea) -> bool {
    !matches!(idea.cause(), Some(Cause::TieRule | Cause::Overflow | Cause::OtherAnswer | Cause::ZeroFloor))
}

fn of_approach(approach: &Approach, game: Option<&Game>) -> (String, String) {
    let (what, advice) = match approach {
        Approach::DrawAs(Outcome::Win) => {
            ("Your code takes a draw for a win", "This problem does not; `coinrow problems` gives its rule.")
        }
        Approach::DrawAs(_) => {
            ("Your code takes a draw for a loss", "This problem does not; `coinrow problems` gives its rule.")
        }
        Approach::Players([_, Way::Helps]) => ("Your code assumes that the opponent helps you", HELPS),
        Approach::Players([_, Way::Absent]) => (
            "Your code has no opponent, and counts every move for first",
            "What second then scores must count against first.",
        ),
        Approach::Players([Way::Best, Way::Best]) => {
            ("Your code has second play perfectly", "In this problem second is greedy.")
        }
        Approach::Players(ways) => return (of_players(*ways, game), SEARCH.into()),
        Approach::Formula(Cause::Overflow, _) => {
            ("Your code's sums wrap round at 32 bits", "Use 64-bit integers for every score.")
        }
        Approach::Formula(Cause::ZeroFloor, _) => (
            "Your code starts a maximum at 0",
            "The best choice can be negative, so start below every score.",
        ),
        Approach::Formula(..) => (
            "Your code goes by odd and even",
            "That is one way to play, and not always the best. Try every move, and let the other player answer as well as they can.",
        ),
        Approach::Rules(difference) => {
            let rules = game.map(|game| format!("This one's rules: {}", coinrow::words::rules(game.rules())));
            return (
                format!("Your code is right for another game, in which {}", differs(difference)),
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
        Way::TakesMost => "take as many coins as are allowed",
        Way::TakesWhilePositive => "take coins for as long as they are positive",
        Way::LooksOneAhead => "look only one move ahead",
        Way::Always(Side::Left) if has_sides => "always take from the left",
        Way::Always(_) if has_sides => "always take from the right",
        Way::Always(_) => "always take as few coins as are allowed",
        _ if is_of_ones => "take as much as is allowed now",
        _ => "grab what is worth most now",
    };
    match ways {
        [Way::Best, second] => format!("Your code has the opponent {}", habit(second)),
        [first, Way::Best] => format!("Your code is greedy, and has first {}", habit(first)),
        [both, _] => format!("Your code is greedy, and has both players {}", habit(both)),
    }
}

fn differs(difference: &Difference) -> String {
    match difference {
        Difference::RightEnd => "coins are taken from the right end",
        Difference::Ends(Kind::EitherEnd) => "coins may be taken from either end",
        Difference::Ends(_) => "coins are taken only from the left",
        Difference::Takes(takes) => {
            return format!("the takes are {}", takes.to_string().replace("..", " to ").replace(',', ", "));
        }
        Difference::Grow(None) => "the limit on a take never grows",
        Difference::Grow(Some(Grow::DoubleLast)) => "the limit is twice the last take, and so can fall again",
        Difference::Grow(Some(_)) => "the limit is twice the largest take so far, and so never falls",
        Difference::Score(Score::Remaining) => "a move scores the coins that it leaves",
        Difference::Score(_) => "a move scores the coins that it takes",
        Difference::Misere(true) => "taking the last coin loses",
        Difference::Misere(false) => "taking the last coin wins",
    }
    .into()
}

fn of_quantity(quantity: Quantity) -> (&'static str, &'static str) {
    const ASKED: &str = "Where the players share all the coins, first's total is (sum + margin) / 2, the margin is \
        2 * total - sum, and first wins if that is above 0.";
    match quantity {
        Quantity::Seconds => ("Your code answers for the second player", "The problem asks about the first."),
        Quantity::Total => ("Your code gives first's total, which is not what is asked for", ASKED),
        Quantity::Margin => {
            ("Your code gives the margin, first's total less second's, which is not what is asked for", ASKED)
        }
        Quantity::Gap => {
            ("Your code gives the margin without its sign", "It is negative when second comes out ahead.")
        }
        Quantity::LargerTotal => ("Your code gives the winner's total", "First's may be the smaller one."),
        Quantity::MarginAsTotal => (
            "Your code takes the margin, first's total less second's, for a total",
            "A total wins if it is over half of the sum, but a margin wins if it is over 0.",
        ),
        Quantity::TotalAsMargin => (
            "Your code takes first's total for the margin",
            "A margin wins if it is over 0, but a total wins if it is over half of the sum.",
        ),
    }
}

fn of_repeats(Repeats { function, line, coins, calls, positions, waste }: &Repeats) -> String {
    let seen = format!(
        "On {coins} coins, `{function}` at line {line} is worked out {calls} times, for a game of only {positions} positions."
    );
    match waste {
        Waste::NothingStored => format!(
            "Your code works positions out again and again. {seen} Store each result, and look it up."
        ),
        Waste::Arguments => format!(
            "Your code's calls hold more than the position, so no memo can help. {seen} Pass no running score: return what is \
             still to be won."
        ),
        Waste::Mark { memo, mark } => format!(
            "Your memo takes {mark} for \"not known yet\", but {mark} is a result too, so `{memo}` never remembers that. {seen} \
             Use a mark that no score can be."
        ),
    }
}

fn of_repair(cause: Cause, Repaired { line, names, .. }: &Repaired) -> String {
    let names = with_and(names.iter().map(|name| format!("`{name}`")));
    match cause {
        Cause::Overflow => format!("Your code's sums are too large for 32 bits. Use 64 for {names}."),
        Cause::LowInfinity => {
            format!("The number at line {line} stands for infinity, but a score can go past it.")
        }
        Cause::TableTooSmall => format!("The size at line {line} is too small for this problem's limits."),
        Cause::RecursionLimit => {
            format!("Your recursion in {names} ends, but goes deeper than Python allows unless you ask.")
        }
        Cause::UnsetVariable => {
            format!(
                "Your variable {names}, declared at line {line}, is read before it has a value. Started at 0, it gets this input right."
            )
        }
        _ => format!(
            "The last of these cases passes alone, but your code keeps {names}, at line {line}, from one case to the next."
        ),
    }
}
