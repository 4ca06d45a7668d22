use proptest::prelude::*;

use ninefold::*;

use crate::support::*;

/// The least grid over all 3,359,232 arrangements.
fn least_by_trying_all(grid: &ClassicGrid) -> ClassicGrid {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| -> [usize; 9] {
        std::array::from_fn(|line| {
            3 * ORDERS[code % 6][line / 3] + ORDERS[code / 6_usize.pow(1 + line as u32 / 3) % 6][line % 3]
        })
    };
    let (orders, mut least): (Vec<[usize; 9]>, _) = ((0..1296).map(order).collect(), [u8::MAX; 81]);
    for ((rows, columns), steps) in
        orders.iter().flat_map(|a| orders.iter().map(move |b| (a, b))).flat_map(|pair| [(pair, (9, 1)), (pair, (1, 9))])
    {
        let (mut names, mut named, mut is_less) = ([0; 10], 0, false);
        for cell in 0..81 {
            let value = usize::from(grid.values()[rows[cell / 9] * steps.0 + columns[cell % 9] * steps.1]);
            if value != 0 && names[value] == 0 {
                named += 1;
                names[value] = named;
            }
            is_less |= names[value] < least[cell];
            if !is_less && names[value] > least[cell] {
                break;
            }
            least[cell] = names[value];
        }
    }
    ClassicGrid::new(least).unwrap()
}

/// Anything from nearly empty to full, with few digits or all, and valid or not.
fn any_grid() -> impl Strategy<Value = ClassicGrid> {
    (any::<u64>(), prop::sample::select(vec![3, 10, 30, 60, 100]), 0..4_usize).prop_map(|(seed, percent, kind)| {
        let mut random = Random::new(seed);
        let full = ClassicGrid::from_grid(&random_solution(&Layout::classic(), &mut random)).unwrap();
        classic_grid(|cell| match kind {
            _ if random.below(100) >= percent => 0,
            0 => 1 + random.below(2) as u8,
            1 => ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8,
            _ => full.values()[cell],
        })
    })
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn the_form_is_the_least_of_all(grid in any_grid()) {
        prop_assert_eq!(grid.canonical(), least_by_trying_all(&grid));
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn every_disguise_has_the_same_form(grid in any_grid(), seed: u64) {
        let form = grid.canonical();
        prop_assert_eq!(Shuffle::random(&mut Random::new(seed)).apply(&grid).canonical(), form);
        prop_assert_eq!(form.canonical(), form);
    }
}

#[test]
fn grids_with_every_symmetry_are_their_own_form() {
    for grid in [ClassicGrid::EMPTY, classic_grid(|_| 1)] {
        assert_eq!(grid.canonical(), grid);
    }
}

#[test]
fn a_set_tells_apart_grids_that_differ_in_one_cell() {
    let nines = (0..81 * 9).map(|i| classic_grid(|cell| if cell == i / 9 { (i % 9) as u8 } else { 9 }));
    let mut random = Random::new(1);
    let grids: Vec<ClassicGrid> = nines.chain((0..9000).map(|_| classic_grid(|_| random.below(10) as u8))).collect();
    let mut set = GridSet::new();
    assert!(grids.iter().all(|grid| !set.contains(grid) && set.insert(grid)));
    assert!(grids.iter().all(|grid| set.contains(grid) && !set.insert(grid)));
    assert_eq!(set.len(), grids.len());
}
