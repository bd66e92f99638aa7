//! Any text gives a fault that can be shown, or a file within the limit. Any address that is taken makes links that open.
#![no_main]

use tablas_files::MEGABYTE;
use tablas_fuzz::CATALOG;
use tablas_record::{MOST_MEGABYTES, ShareLink, SiteAddress};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [text.to_owned(), format!("#tablas-1-{text}")] {
        match ShareLink::unpack(&link) {
            Ok(bytes) => assert!(bytes.len() <= MOST_MEGABYTES * MEGABYTE),
            Err(fault) => assert!(!fault.to_string().is_empty()),
        }
    }

    if let Ok(site) = SiteAddress::parse(text) {
        let variant = CATALOG.get("small").unwrap();
        let link = ShareLink::of_variant(&variant).unwrap().at(&site);
        assert!(ShareLink::begins(&link));
        assert_eq!(ShareLink::unpack(&link).unwrap(), variant.export().as_bytes());
        assert_eq!(SiteAddress::parse(&link).unwrap(), site);
    }
});
