//! Reports as a page that needs nothing else, or as a part of one. All that is the user's stays text.

use coinrow_code::{ChangedLine, Fate};
use html_escape::encode_text;

use crate::diagnosis::finding::Diagnosis;
use crate::report::{Finding, Report};
use crate::trial::Verdict;
use crate::words::{Block, WRONG, blocks, compared, escaped, page as words, true_table};

const STYLE: &str = include_str!("report.css");
const COINS_DRAWN: usize = 60;

/// A whole page, with a part for each report. A part may have a heading, or only that.
pub fn page(title: &str, parts: &[(Option<String>, Option<&Report>)]) -> String {
    let part = |(heading, report): &(Option<String>, Option<&Report>)| {
        heading.iter().map(|heading| element("h2", heading)).chain(report.map(body)).collect::<String>()
    };
    whole(title, &parts.iter().map(part).collect::<String>())
}

/// A student's page: sentences on the mark, its table under a heading, and the [`body`] of any report.
pub fn marked_page(title: &str, sentences: &[String], marks: &[Vec<String>], report: &str) -> String {
    let sentences: String = sentences.iter().map(|sentence| element("p", sentence)).collect();
    let marks = if marks.is_empty() { String::new() } else { table("words", marks) };
    whole(title, &format!("{}{sentences}{marks}{report}", element("h1", title)))
}

fn whole(title: &str, content: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"light dark\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{STYLE}</style>\n<main class=\"coinrow\">\n{content}</main>\n</html>\n",
        coinrow::words::language(),
        element("title", title)
    )
}

/// For a notebook. Its style reaches nothing else there.
pub fn fragment(report: &Report) -> String {
    format!(
        "<style>\n{STYLE}</style>\n<div class=\"coinrow\" lang=\"{}\">\n{}</div>\n",
        coinrow::words::language(),
        body(report)
    )
}

/// One report, to stand in a page of this module's.
pub fn body(report: &Report) -> String {
    let (verdict, rest) = report.headline();
    let class = if report.verdict() == Verdict::Passed { "good" } else { "bad" };
    let mut html = format!("<h1><span class=\"{class}\">{verdict}</span>{}</h1>\n", text(&rest));
    html.extend(report.remark().map(|remark| element("pre", remark)));
    let diagnosis = if let Finding::Fault(fault) = &report.finding { Some(&fault.diagnosis) } else { None };
    html.extend(diagnosis.map(coins));
    let fields =
        report.fields().into_iter().map(|(name, value)| element("dt", name) + &element("dd", &value));
    html += &format!("<dl>\n{}</dl>\n", fields.collect::<String>());
    let blocks = blocks(report);
    html.extend(blocks.iter().map(block));
    html.extend(diagnosis.map(|diagnosis| tables(diagnosis, &blocks)));
    html.extend(report.notes.iter().map(|note| element("aside", &words::note(note))));
    html
}

fn coins(diagnosis: &Diagnosis) -> String {
    let Some(parting) = &diagnosis.parting else { return String::new() };
    let row = |(index, count): (usize, u64)| {
        let value = |at: usize| {
            if parting.is_of_counts { String::new() } else { parting.game.row(index)[at].to_string() }
        };
        let drawn: String = (0..COINS_DRAWN)
            .take_while(|&at| (at as u64) < count)
            .map(|at| element("li", &value(at)))
            .collect();
        let more = if count > COINS_DRAWN as u64 { "<li class=\"more\">…</li>" } else { "" };
        format!("<ol class=\"coins\">\n{drawn}{more}</ol>\n")
    };
    parting.game.counts().enumerate().take(COINS_DRAWN).map(row).collect()
}

/// A page has room for those that the explanation leaves out.
fn tables(diagnosis: &Diagnosis, shown: &[Block]) -> String {
    match (diagnosis.table().and_then(|table| Some((table, compared(table)?))), &diagnosis.parting) {
        (Some((_, rows)), _)
            if shown.iter().any(|block| matches!(block, Block::Grid(own) if *own == rows)) =>
        {
            String::new()
        }
        (Some((table, rows)), _) => {
            element("h2", words::both_tables()) + &element("p", &table.meaning()) + &block(&Block::Grid(rows))
        }
        (None, Some(parting)) => true_table(&parting.game)
            .map(|table| element("h2", words::true_table()) + &element("pre", &table))
            .unwrap_or_default(),
        (None, None) => String::new(),
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(words) => {
            let pieces = words.split('`').enumerate();
            let marked = pieces.map(|(index, piece)| {
                if index % 2 == 1 { format!("<code>{}</code>", text(piece)) } else { text(piece) }
            });
            format!("<p>{}</p>\n", marked.collect::<String>())
        }
        Block::Formula(lines) => element("pre", lines),
        Block::Table(rows) => table("words", rows),
        Block::Grid(rows) => table("entries", rows),
        Block::Line(number, line) => format!("<pre>{number:>4} | {}</pre>\n", text(line)),
        Block::Diff(lines) => {
            format!("<pre class=\"diff\">{}</pre>\n", lines.iter().map(in_diff).collect::<String>())
        }
    }
}

fn table(class: &str, rows: &[Vec<String>]) -> String {
    let line = |(index, row): (usize, &Vec<String>)| {
        let cell = |cell: &String| match cell.trim() {
            cell if index == 0 => element("th", cell),
            cell if cell.ends_with(WRONG) => format!("<td class=\"bad\">{}</td>", text(cell)),
            cell => element("td", cell),
        };
        format!("<tr>{}</tr>\n", row.iter().map(cell).collect::<String>())
    };
    format!(
        "<div class=\"wide\"><table class=\"{class}\">\n{}</table></div>\n",
        rows.iter().enumerate().map(line).collect::<String>()
    )
}

fn in_diff(ChangedLine { number, fate, text: line }: &ChangedLine) -> String {
    let (tag, sign) = match fate {
        Fate::Removed => ("del", '-'),
        Fate::Added => ("ins", '+'),
        Fate::Kept => ("span", ' '),
    };
    format!("<{tag}>{number:>4} {sign} {}</{tag}>", text(line))
}

fn element(tag: &str, content: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", text(content))
}

fn text(content: &str) -> String {
    encode_text(&escaped(content)).into_owned()
}
