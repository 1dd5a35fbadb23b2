//! Who plays with whom: cutting a party into heats, and a heat into teams.

use crate::sim::{MAX_PLAYERS, PlayerId, Team, lot};

/// Cuts a line of sofas into heats of nearly equal size. A sofa stays together, and otherwise each heat
/// takes the next in line. There is always one heat, even if it is empty.
pub fn into_heats(mut sofas: Vec<&[PlayerId]>) -> Vec<Vec<PlayerId>> {
    let mut left: usize = sofas.iter().map(|sofa| sofa.len()).sum();
    let mut heats = Vec::new();
    loop {
        let size = left.div_ceil(left.div_ceil(MAX_PLAYERS).max(1));
        let mut heat = Vec::new();
        sofas.retain(|sofa| {
            let fits = heat.is_empty() || heat.len() + sofa.len() <= size;
            heat.extend(sofa.iter().filter(|_| fits));
            !fits
        });
        // With only larger sofas left, one too many may be nearer to the size than stopping short is.
        let is_nearer = |sofa: &&[PlayerId]| {
            let with_it = heat.len() + sofa.len();
            with_it <= MAX_PLAYERS && with_it.abs_diff(size) < heat.len().abs_diff(size)
        };
        if let Some(index) = sofas.iter().position(is_nearer) {
            heat.extend(sofas.remove(index));
        }
        left -= heat.len();
        heats.push(heat);
        if sofas.is_empty() {
            return heats;
        }
    }
}

/// The team of the `pick`th best player. The teams pick in turns of two, which evens out their points.
pub fn team_of_pick(pick: usize, seed: u64) -> Team {
    let first = (lot(seed, u64::MAX) >> 63) as usize;
    Team::BOTH[(first + pick.div_ceil(2)) % 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(sofas: &[usize]) -> Vec<usize> {
        let ids: Vec<_> = (0..sofas.iter().sum::<usize>() as u16).map(PlayerId).collect();
        let mut rest = &ids[..];
        let line: Vec<_> = sofas.iter().map(|&size| rest.split_off(..size).unwrap()).collect();
        let heats = into_heats(line.clone());
        for sofa in line {
            assert_eq!(
                heats.iter().filter(|heat| sofa.iter().all(|id| heat.contains(id))).count(),
                1
            );
        }
        assert_eq!(heats.concat().len(), ids.len());
        heats.iter().map(Vec::len).collect()
    }

    #[test]
    fn single_players_make_the_fewest_heats_and_none_is_larger_than_another_by_two() {
        for people in 0..=256 {
            let sizes = sizes(&vec![1; people]);
            assert_eq!(sizes.len(), people.div_ceil(8).max(1));
            assert!(sizes[0] <= 8 && sizes[0] - sizes[sizes.len() - 1] <= 1, "{sizes:?}");
        }
    }

    #[test]
    fn sofas_stay_together_and_nobody_plays_alone() {
        assert_eq!(sizes(&[4, 4, 1]), [5, 4]);
        assert_eq!(sizes(&[3, 3, 3]), [6, 3]);
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let sofas: Vec<_> = (0..random.usize(5..40)).map(|_| random.usize(1..=4)).collect();
            assert!(sizes(&sofas).iter().all(|size| (2..=8).contains(size)), "{sofas:?}");
        }
    }
}
