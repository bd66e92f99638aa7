//! A web page that needs no other file. Every word goes in as text, never as markup.

use crate::error::JobError;
use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use html_escape::{encode_double_quoted_attribute, encode_text};
use tablas_diagram::{Format, Scene};
use tablas_text::{Language, Message, Say};

const STYLE: &str = include_str!("page.css");

/// What a piece of text is in the page.
#[derive(Clone, Copy)]
pub(super) enum TextRole {
    Title,
    Heading,
    Subheading,
    Answer,
    Paragraph,
    Note,
    /// Lines as a file or a command has them.
    Listing,
    /// The line that opens a [`PagePart::Folded`].
    FoldedTitle,
    Caption,
}

/// A part of the page that holds others.
#[derive(Clone, Copy)]
pub(super) enum PagePart {
    Section,
    /// Pictures side by side, as far as there is room.
    Figures,
    /// What the reader has to open.
    Folded,
}

/// A page, written from top to bottom.
pub(super) struct HtmlPage {
    language: Language,
    title: String,
    body: String,
}

impl HtmlPage {
    pub fn new(title: &Message, language: Language) -> HtmlPage {
        let mut page = HtmlPage {
            language,
            title: language.say(title),
            body: String::new(),
        };
        page.text(TextRole::Title, title);
        page
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn text(&mut self, role: TextRole, words: &(impl Say + ?Sized)) {
        let (tag, attributes) = match role {
            TextRole::Title => ("h1", ""),
            TextRole::Heading => ("h2", ""),
            TextRole::Subheading => ("h3", ""),
            TextRole::Answer => ("p", r#" class="answer""#),
            TextRole::Paragraph => ("p", ""),
            TextRole::Note => ("p", r#" class="note""#),
            TextRole::Listing => ("pre", ""),
            TextRole::FoldedTitle => ("summary", ""),
            TextRole::Caption => ("figcaption", ""),
        };
        let text: String = self.escaped(words);
        if !text.is_empty() {
            self.body += &format!("<{tag}{attributes}>{text}</{tag}>\n");
        }
    }

    pub fn part(
        &mut self,
        part: PagePart,
        contents: impl FnOnce(&mut HtmlPage) -> Result<(), JobError>,
    ) -> Result<(), JobError> {
        let (opening, closing) = match part {
            PagePart::Section => ("<section>\n", "</section>\n"),
            PagePart::Figures => ("<div class=\"figures\">\n", "</div>\n"),
            PagePart::Folded => ("<details>\n", "</details>\n"),
        };
        self.body += opening;
        contents(self)?;
        self.body += closing;
        Ok(())
    }

    pub fn figure(&mut self, caption: &Message, scene: Scene) -> Result<(), JobError> {
        let svg: Vec<u8> = Format::Svg.encode(&[scene])?;
        self.body += "<figure>\n";
        self.text(TextRole::Caption, caption);
        self.body += &String::from_utf8_lossy(&svg);
        self.body += "</figure>\n";
        Ok(())
    }

    /// The first row and the first column are headings.
    pub fn table(&mut self, rows: &[Vec<Message>]) {
        let Some((headings, rows)) = rows.split_first() else {
            return;
        };
        let head: String = self.row(headings, "th");
        let body: String = rows.iter().map(|row| self.row(row, "td")).collect();
        self.body +=
            &format!("<div class=\"table\"><table>\n<thead>{head}</thead>\n<tbody>{body}</tbody>\n</table></div>\n");
    }

    /// A link that saves `contents` as a file.
    pub fn download(&mut self, words: &Message, file_name: &str, contents: &str) {
        let link: String = format!(
            "<p><a download=\"{name}\" href=\"data:application/octet-stream;base64,{data}\">{words}</a></p>\n",
            name = encode_double_quoted_attribute(file_name),
            data = BASE64_STANDARD.encode(contents),
            words = self.escaped(words),
        );
        self.body += &link;
    }

    pub fn finish(self) -> String {
        format!(
            "<!doctype html>\n\
             <html lang=\"{tag}\">\n\
             <head>\n\
             <meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n\
             <style>\n{STYLE}</style>\n\
             </head>\n\
             <body>\n<main>\n{body}</main>\n</body>\n\
             </html>\n",
            tag = self.language.tag(),
            title = encode_text(&self.title),
            body = self.body,
        )
    }

    fn row(&self, cells: &[Message], usual_tag: &str) -> String {
        let mut row = String::from("<tr>");
        for (index, cell) in cells.iter().enumerate() {
            let tag: &str = if index == 0 { "th" } else { usual_tag };
            row += &format!("<{tag}>{}</{tag}>", self.escaped(cell));
        }
        row + "</tr>\n"
    }

    fn escaped(&self, words: &(impl Say + ?Sized)) -> String {
        encode_text(&self.language.say(words)).into_owned()
    }
}
