//! Numbering the sets of one size among up to 64 sites, in the order of their bits as numbers.

/// `BINOMIALS[size][sites]`.
static BINOMIALS: [[u64; 65]; 65] = {
    let mut table: [[u64; 65]; 65] = [[0; 65]; 65];
    table[0] = [1; 65];
    let mut size: usize = 1;
    while size <= 64 {
        let mut sites: usize = 1;
        while sites <= 64 {
            table[size][sites] = table[size][sites - 1] + table[size - 1][sites - 1];
            sites += 1;
        }
        size += 1;
    }
    table
};

/// How many sets of `size` there are among so many sites.
#[inline(always)]
pub fn count(sites: u32, size: u32) -> u64 {
    BINOMIALS[size as usize][sites as usize]
}

/// The number of a set among those of its size.
#[inline(always)]
pub fn rank(mut set: u64) -> u64 {
    let mut rank: u64 = 0;
    let mut size: u32 = 0;
    while set != 0 {
        size += 1;
        rank += count(set.trailing_zeros(), size);
        set &= set - 1;
    }
    rank
}

/// The set of `size` among so many sites that has this number.
#[inline(always)]
pub fn unrank(sites: u32, mut size: u32, mut rank: u64) -> u64 {
    if size == 1 {
        return 1 << rank;
    }
    let mut set: u64 = 0;
    for site in (0..sites).rev() {
        let without: u64 = count(site, size);
        let is_in: bool = rank >= without;
        set |= u64::from(is_in) << site;
        rank -= if is_in { without } else { 0 };
        size -= u32::from(is_in);
    }
    set
}

/// The set with the next number. After the last it gives one with a site too many.
#[inline(always)]
pub fn next(set: u64) -> u64 {
    let carried: u64 = set.wrapping_add(set & set.wrapping_neg());
    carried | (set ^ carried).unbounded_shr(set.trailing_zeros() + 2)
}

/// Every set of `size` among so many sites, in order.
pub fn all(sites: u32, size: u32) -> impl Iterator<Item = u64> {
    let first: u64 = !u64::MAX.unbounded_shl(size);
    std::iter::successors(Some(first), |&set| Some(next(set))).take(count(sites, size) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_are_numbered_in_order_and_found_by_their_numbers() {
        for (sites, size) in [(0, 0), (5, 0), (5, 1), (5, 5), (9, 4), (64, 2), (64, 63), (64, 64)] {
            let sets: Vec<u64> = all(sites, size).collect();
            assert!(sets.is_sorted_by(|one, other| one < other));
            for (number, &set) in (0..).zip(&sets) {
                assert_eq!(set.count_ones(), size);
                assert_eq!(rank(set), number);
                assert_eq!(unrank(sites, size, number), set);
            }
        }
        assert_eq!(all(25, 4).count(), 12_650);
    }
}
