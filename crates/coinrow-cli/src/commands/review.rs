use anyhow::Result;
use coinrow::words;

use crate::input::{GameArgs, Purpose};
use crate::output::{self, Output};

const EXAMPLES: &str = "\
Examples:
  coinrow review either-end 3 2 10 4 --line R,R,L,L
  coinrow review either-end 3 2 10 4 --line-values 4,10,3,2
  coinrow review one-end 1 2 2 9 --line greedy

Moves: L, R, L2 or R3 (end, then how many); a bare 2 where one end is open; 2:L for row 2;
@5 or @5x2 to take from coin 5 on, in a circle or with --anywhere.
Give both players' moves, in turn.";

/// Name the mistakes in a line of play, and what was better
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("moves").required(true))]
pub struct Args {
    /// Both players' moves in turn, or `greedy` for both grabbing the most they can
    #[arg(long, value_name = "MOVES", group = "moves")]
    line: Option<String>,

    /// The same as the values taken, such as 4,10,3; join the coins of one move with +
    #[arg(long, value_name = "VALUES", group = "moves")]
    line_values: Option<String>,

    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.game.request()?.require_perfect_play()?;
        self.game.each_game(out, Purpose { streaming: false, json: self.json }, |out, reading| {
            let mut notes = reading.noted().to_vec();
            let game = reading.into_game()?;
            let line = match &self.line {
                Some(line) if line.trim().eq_ignore_ascii_case("greedy") => game.greedy_line()?,
                Some(line) => game.parse_line(line)?,
                None => {
                    let line = game.line_of_values(self.line_values.as_deref().unwrap_or_default())?;
                    notes.extend(line.note);
                    line.moves
                }
            };
            out.notes(&notes)?;
            let review = game.review(&line)?;
            if self.json {
                return Ok(out.json_with_notes(&review, &notes)?);
            }
            out.start_game(&words::position(&game))?;
            Ok(output::paragraphs(out, &words::review(&game, &review))?)
        })
    }
}
