//! Colours as files write them.

use svgtypes::Color;

/// `#rrggbb`.
pub fn write_colour([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Reads `#rrggbb`, `#rgb`, or one of the English names that web pages use, such as `red` or `dark green`.
pub fn parse_colour(text: &str) -> Option<[u8; 3]> {
    parse_digits(text).or_else(|| parse_name(text))
}

fn parse_digits(text: &str) -> Option<[u8; 3]> {
    let hex: &str = text.trim().trim_start_matches('#');
    let digits: Vec<u32> = hex.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    let byte = |high: u32, low: u32| (high << 4 | low) as u8;
    match digits[..] {
        [r, g, b] => Some([byte(r, r), byte(g, g), byte(b, b)]),
        [r1, r2, g1, g2, b1, b2] => Some([byte(r1, r2), byte(g1, g2), byte(b1, b2)]),
        _ => None,
    }
}

fn parse_name(text: &str) -> Option<[u8; 3]> {
    let name: String = text.replace([' ', '-', '_'], "");
    if !name.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return None;
    }
    let colour: Color = name.parse().ok()?;
    let is_opaque: bool = colour.alpha == u8::MAX;
    is_opaque.then_some([colour.red, colour.green, colour.blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_has_three_digits_or_six() {
        assert_eq!(parse_colour(" #D0342c"), Some([0xd0, 0x34, 0x2c]));
        assert_eq!(parse_colour("#f80"), Some([0xff, 0x88, 0x00]));
        assert_eq!(parse_colour("#f800"), None);
    }

    #[test]
    fn common_names_are_read_however_they_are_spaced() {
        assert_eq!(parse_colour("red"), Some([0xff, 0, 0]));
        for name in ["darkgreen", " Dark Green ", "dark-green"] {
            assert_eq!(parse_colour(name), Some([0, 0x64, 0]), "{name}");
        }
        for name in ["", "reddish", "transparent"] {
            assert_eq!(parse_colour(name), None, "{name}");
        }
    }
}
