//! Grundy values in words: what they are, their xor, and the move that it points to.

use super::{coin_count, shortened, taken};
use crate::analysis::Grundy;
use crate::say;

/// Rows and counts that are written out.
const SHOWN: usize = 21;

/// Why a game of several rows is won or lost.
pub fn grundy(grundy: &Grundy) -> String {
    let Grundy { values, rows, xor, game, winning } = grundy;
    let formula = match game.rules().anywhere {
        true => say!(
            "g[n] = the least of 0, 1, 2, … that is not g[a] xor g[b] for any move that\n       leaves a coins on its left and b on its right"
        ),
        false => say!("g[n] = the least of 0, 1, 2, … that is not g[n-k] for any legal take k"),
    };
    let mut lines = vec![say!("g[n]: the Grundy value of a row of n coins."), formula + "\n"];
    let cells =
        values.iter().take(SHOWN).enumerate().map(|(count, value)| (count, value, count.to_string().len()));
    lines.push(format!(
        "     n{}",
        cells.clone().map(|(count, _, width)| format!("  {count:width$}")).collect::<String>()
    ));
    lines.push(format!(
        "  g[n]{}\n",
        cells.map(|(_, value, width)| format!("  {value:width$}")).collect::<String>()
    ));
    for ((row, count), value) in (1..).zip(game.counts()).zip(rows).take(SHOWN) {
        let coins = coin_count(count.into());
        lines.push(match game.is_joined() {
            true => say!(
                "  a circle of {coins}: the least that is not g[{count}-k] for any legal take k is {value}",
                coins,
                count,
                value
            ),
            false => say!("  row {row}, {coins}: g[{count}] = {value}", row, coins, count, value),
        });
    }
    lines.extend((rows.len() > SHOWN).then(|| "  …".into()));
    let values = shortened(rows.len(), " xor ", |row| rows[row].to_string());
    lines.extend((rows.len() > 1).then(|| format!("  {values} = {xor}")));
    lines.push(say!("\nThe player to move loses if the xor of the rows' values is 0, and wins otherwise."));
    if game.rules().misere {
        lines.push(say!(
            "But as the last move loses here, it is the other way round once no value is above 1."
        ));
    }
    if let Some((best, left)) = *winning {
        let own = rows[best.row];
        lines.push(say!(
            "To win, take {coins}. Its value goes from {own} to {left}, and the xor to {xor}.",
            coins = taken(game, best),
            own,
            left,
            xor = xor ^ own ^ left
        ));
    }
    lines.join("\n")
}
