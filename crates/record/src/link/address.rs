//! Where Tablas is on the web.

use super::error::LinkError;
use serde::{Deserialize, Serialize};
use tablas_files::excerpt;

const SCHEMES: [&str; 2] = ["https://", "http://"];
const LONGEST_ADDRESS: usize = 500;
const LONGEST_QUOTATION: usize = 60;

/// The address of the page that opens links. It has no fragment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SiteAddress(String);

impl SiteAddress {
    /// Reads an address as people type or copy it: perhaps without `https://`, or as a whole link.
    pub fn parse(text: &str) -> Result<SiteAddress, LinkError> {
        let address: &str = text.split('#').next().unwrap_or_default().trim();
        if address.is_empty() {
            return Err(LinkError::NoAddress);
        }
        let (scheme, rest): (&str, &str) = split_scheme(address);
        let host: &str = rest.split(['/', '?']).next().unwrap_or_default();
        let is_stray = |symbol: char| symbol.is_whitespace() || symbol.is_control() || "<>{}\"\\".contains(symbol);
        if !is_host(host) || rest.contains(is_stray) || rest.len() > LONGEST_ADDRESS {
            return Err(LinkError::BadAddress {
                found: excerpt(address, LONGEST_QUOTATION).to_string(),
            });
        }
        Ok(SiteAddress(format!("{scheme}{rest}")))
    }

    /// With its scheme.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn split_scheme(address: &str) -> (&'static str, &str) {
    for scheme in SCHEMES {
        if let Some((beginning, rest)) = address.split_at_checked(scheme.len())
            && beginning.eq_ignore_ascii_case(scheme)
        {
            return (scheme, rest);
        }
    }
    (SCHEMES[0], address)
}

/// A name or a number, perhaps with a port. That rules out other schemes, such as `file:` and `javascript:`.
fn is_host(host: &str) -> bool {
    let name: &str = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let is_bracketed: bool = name.starts_with('[') && name.ends_with(']');
    let is_of_a_name = |symbol: char| symbol.is_alphanumeric() || "-._".contains(symbol);
    is_bracketed || (!name.is_empty() && name.chars().all(is_of_a_name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_give_it() {
        for (typed, meant) in [
            ("example.org/tablas/", "https://example.org/tablas/"),
            (" HTTP://localhost:8000 ", "http://localhost:8000"),
            ("https://example.org/a.html#tablas-1-eNo", "https://example.org/a.html"),
            ("http://[::1]/", "http://[::1]/"),
        ] {
            assert_eq!(SiteAddress::parse(typed).unwrap().as_str(), meant);
        }
    }

    #[test]
    fn what_no_browser_would_fetch_is_refused() {
        for typed in [
            "my site",
            "file:///tmp/web",
            "javascript:alert(1)",
            "https://",
            "/tablas",
            "C:\\web",
        ] {
            assert!(
                matches!(SiteAddress::parse(typed), Err(LinkError::BadAddress { .. })),
                "{typed}"
            );
        }
    }
}
