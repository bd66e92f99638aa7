//! The fragment of a link: `#tablas-1-`, and then the text of a file, compressed with zlib and written in base64url.

use super::address::SiteAddress;
use super::error::LinkError;
use crate::game_file::write_game;
use crate::head::MOST_MEGABYTES;
use crate::puzzle::PuzzleSet;
use crate::record::Record;
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use tablas_catalog::Variant;
use tablas_files::MEGABYTE;

const MARK: &str = "#tablas-";
const VERSION: u32 = 1;

/// Every browser takes an address of this length.
const MOST_CHARACTERS: usize = 500_000;

const BEST_COMPRESSION: u8 = 9;

/// A link that has been cut short may end in the middle of a byte.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What a link carries: the text of a file that has its rules in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareLink {
    payload: String,
}

/// Making one.
impl ShareLink {
    /// A game; or a position, which is a game with no turns.
    pub fn of_game(record: &Record) -> Result<ShareLink, LinkError> {
        ShareLink::of_text(&write_game(record)?)
    }

    /// A variant.
    pub fn of_variant(variant: &Variant) -> Result<ShareLink, LinkError> {
        ShareLink::of_text(&variant.export())
    }

    /// The puzzles of `set` whose indices are chosen, as far as they are sound.
    pub fn of_puzzles(set: &PuzzleSet, is_chosen: impl Fn(usize) -> bool) -> Result<ShareLink, LinkError> {
        ShareLink::of_text(&set.extract(is_chosen).write()?)
    }

    fn of_text(text: &str) -> Result<ShareLink, LinkError> {
        let payload: String = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION));
        if payload.len() > MOST_CHARACTERS {
            return Err(LinkError::TooLong {
                characters: MOST_CHARACTERS,
            });
        }
        Ok(ShareLink { payload })
    }

    /// The whole link.
    pub fn at(&self, site: &SiteAddress) -> String {
        format!("{}{MARK}{VERSION}-{}", site.as_str(), self.payload)
    }
}

/// Reading one.
impl ShareLink {
    /// Whether `text` begins with a link of ours, sound or not. The address before the fragment may be any, or none.
    pub fn begins(text: &str) -> bool {
        text.trim_start()
            .split_once(MARK)
            .is_some_and(|(address, _)| !address.contains(char::is_whitespace) && !address.contains('{'))
    }

    /// The file that the first link in `text` carries.
    ///
    /// A mail program may have broken it into lines, and anything may follow it, since the compressed text has an end.
    pub fn unpack(text: &str) -> Result<Vec<u8>, LinkError> {
        let (_, fragment) = text.split_once(MARK).ok_or(LinkError::NotOurs)?;
        let mut symbols = fragment.chars().filter(|symbol| !symbol.is_whitespace()).peekable();
        let version: String = std::iter::from_fn(|| symbols.next_if(char::is_ascii_digit))
            .take(9)
            .collect();
        match symbols.next() {
            None => return Err(LinkError::CutShort),
            Some('-') if version == VERSION.to_string() => {}
            Some('-') if !version.is_empty() => {
                return Err(LinkError::OtherVersion {
                    found: version,
                    known: VERSION,
                });
            }
            Some(_) => return Err(LinkError::NotOurs),
        }

        let is_of_base64 = |symbol: &char| symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_');
        let payload: String = std::iter::from_fn(|| symbols.next_if(is_of_base64)).collect();
        let stray: Option<char> = symbols.next();
        let goes_on: bool = symbols.peek().is_some_and(is_of_base64);
        match (inflate(&payload), stray) {
            (Err(LinkError::CutShort), Some(found)) if goes_on => Err(LinkError::StrayCharacter {
                found,
                place: payload.len() + 1,
            }),
            (result, _) => result,
        }
    }
}

fn inflate(payload: &str) -> Result<Vec<u8>, LinkError> {
    // One character by itself holds no byte.
    let usable: usize = payload.len() - usize::from(payload.len() % 4 == 1);
    let compressed: Vec<u8> = BASE64.decode(&payload[..usable]).map_err(|_| LinkError::Altered)?;
    decompress_to_vec_zlib_with_limit(&compressed, MOST_MEGABYTES * MEGABYTE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge {
            megabytes: MOST_MEGABYTES,
        },
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutShort,
        _ => LinkError::Altered,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "plugin = \"row\"\nname = \"Három a sorban\"\n";

    fn link_of(text: &str) -> String {
        let site = SiteAddress::parse("example.org/tablas/").unwrap();
        ShareLink::of_text(text).unwrap().at(&site)
    }

    #[test]
    fn a_link_survives_mail_and_chat() {
        let link = link_of(TEXT);
        let (front, back) = link.split_at(60);
        for sent in [
            link.clone(),
            format!("<{link}>"),
            format!("  {link}.\r\n"),
            format!("{front}\r\n  {back}"),
            format!("{link} and good luck"),
            link.replace("https://example.org/tablas/", ""),
        ] {
            assert!(ShareLink::begins(&sent), "{sent}");
            assert_eq!(ShareLink::unpack(&sent).unwrap(), TEXT.as_bytes(), "{sent}");
        }
        assert!(!ShareLink::begins(&format!("1. c4 {{see {link}}}")));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_says_so() {
        let link = link_of(TEXT);
        for end in link.find(MARK).unwrap() + MARK.len()..link.len() {
            assert!(
                matches!(ShareLink::unpack(&link[..end]), Err(LinkError::CutShort)),
                "{end}"
            );
        }
    }

    #[test]
    fn a_changed_character_never_gives_another_text() {
        let link = link_of(TEXT);
        for place in link.find(MARK).unwrap()..link.len() {
            let mut changed = link.clone();
            changed.replace_range(place..=place, "Q");
            assert!(
                ShareLink::unpack(&changed)
                    .ok()
                    .is_none_or(|bytes| bytes == TEXT.as_bytes())
            );
        }
    }

    #[test]
    fn each_fault_is_named() {
        let link = link_of(TEXT);
        let (front, back) = link.split_at(link.find(MARK).unwrap() + 30);
        let fault = |text: &str| ShareLink::unpack(text).unwrap_err().to_string();
        assert!(fault(&format!("{front}%{back}")).contains("character 21 of its code is `%`"));
        assert!(fault(&link.replace("tablas-1-", "tablas-2-")).contains("version 2"));
        assert!(fault(&link.replace("tablas-1-e", "tablas-1-f")).contains("has been changed"));
        assert!(fault(&link_of(&" ".repeat(MOST_MEGABYTES * MEGABYTE + 1))).contains("32 MB"));
    }
}
