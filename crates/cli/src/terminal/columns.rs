//! A table in characters.

use tablas_text::{Language, Message, Phrase};

/// The spaces between two columns.
const GAP: usize = 2;

/// Rows of cells, a line each, with each column as wide as its widest cell.
pub(crate) fn columns(rows: Vec<Vec<Message>>) -> Message {
    Message::phrase(AlignedRows(rows))
}

/// The widths are known only once the language is.
#[derive(Debug)]
struct AlignedRows(Vec<Vec<Message>>);

impl Phrase for AlignedRows {
    fn in_language(&self, language: Language) -> Message {
        let say = |cell: &Message| language.say(cell).replace('\n', " ");
        let rows: Vec<Vec<String>> = self.0.iter().map(|row| row.iter().map(say).collect()).collect();
        let widths: Vec<usize> = widths(&rows);
        Message::joined("\n", rows.iter().map(|row| line(row, &widths)))
    }
}

fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths: Vec<usize> = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    widths
}

fn line(row: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (cell, width) in row.iter().zip(widths) {
        line += cell;
        line += &" ".repeat(width + GAP - cell.chars().count());
    }
    line.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_as_wide_as_its_widest_cell_in_characters() {
        let rows = [["Malacfogó", "1"], ["a\nb", "22"]].map(|row| row.map(Message::verbatim).to_vec());
        assert_eq!(columns(rows.to_vec()).to_string(), "Malacfogó  1\na b        22");
    }
}
