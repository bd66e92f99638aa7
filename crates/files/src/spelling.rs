//! Words as people type them.

fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' ', '–', '‑'], "-")
}

/// Whether two words differ only in case, in spaces around them, or in `-`, `_` and a space.
pub fn same_word(a: &str, b: &str) -> bool {
    plain(a) == plain(b)
}

/// `1 turn` or `2 turns`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "did you mean …?", if one of `known` is close to `word`.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let word = Some(plain(word)).filter(|word| word.len() < 100)?;
    let distance = |candidate: &str| {
        let candidate = plain(candidate);
        let edits = strsim::damerau_levenshtein(&word, &candidate);
        let [own, other] = [&word, &candidate].map(|text| text.chars().count());
        let part = own.min(other) > 3 && (candidate.contains(&word) || word.contains(&candidate));
        (edits <= own.max(other).div_ceil(3) || part).then_some(edits)
    };
    let (_, closest) = known
        .into_iter()
        .filter_map(|candidate| Some((distance(candidate)?, candidate)))
        .min()?;
    Some(format!("did you mean `{closest}`?"))
}
