//! The minlex form of a 4x4 or a 6x6. Those have so few symmetries that each is tried.

use crate::model::{Grid, HouseKind, Layout};

/// The rows and columns of a box, if the layout is a 4x4, a 6x6 or a 9x9 with boxes and no further rule.
pub fn plain_box(layout: &Layout) -> Option<(usize, usize)> {
    let region = layout.region_of(layout.cells()[0]).filter(|region| region.kind() == HouseKind::Box)?;
    let rows = usize::from(region.cells().last()?.row());
    let has_only_boxes = layout.houses().len() == 3 * layout.size() && layout.span() == layout.size();
    let is_plain = has_only_boxes && layout.variants().is_empty() && layout.constraints().is_empty();
    Some((rows, layout.size() / rows)).filter(|shape| is_plain && matches!(shape, (2, 2) | (2, 3) | (3, 2) | (3, 3)))
}

/// Of all equivalents of a grid with such boxes, the values of the one that comes first, with blanks lowest.
pub fn least_equivalent(grid: &Grid, (rows, columns): (usize, usize)) -> Vec<u8> {
    let size = rows * columns;
    let (row_orders, column_orders) = (line_orders(columns, rows), line_orders(rows, columns));
    let transpositions = if rows == columns { &[false, true][..] } else { &[false] };
    let mut least = vec![u8::MAX; size * size];
    for &is_transposed in transpositions {
        for (rows, columns) in
            row_orders.iter().flat_map(|rows| column_orders.iter().map(move |columns| (rows, columns)))
        {
            let sources = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
            let digits = sources.map(|(row, column)| {
                grid.digits()[if is_transposed { column * size + row } else { row * size + column }]
            });
            // Each digit takes the next free name when it first appears.
            let renamed = digits.scan(([0; 6], 0), |(names, named), digit| {
                Some(digit.map_or(0, |digit| {
                    if names[digit.index()] == 0 {
                        *named += 1;
                        names[digit.index()] = *named;
                    }
                    names[digit.index()]
                }))
            });
            if renamed.clone().lt(least.iter().copied()) {
                least = renamed.collect();
            }
        }
    }
    least
}

/// Every order of the lines that keeps each chute together.
fn line_orders(chutes: usize, width: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for place in 0..chutes * width {
        let may_follow = |order: &[usize], line: usize| {
            !order.contains(&line) && (place.is_multiple_of(width) || order[place - 1] / width == line / width)
        };
        let longer = |order: &Vec<usize>| {
            Vec::from_iter(
                (0..chutes * width).filter(|&line| may_follow(order, line)).map(|line| [&order[..], &[line]].concat()),
            )
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders
}
