//! The candidates of one position, numbered densely, with the links that chains follow.

use super::lists::Lists;
use crate::model::Mark;
use crate::model::bits::ones;
use crate::rate::board::{Board, Group};

/// A candidate, by its place in [`Graph::marks`].
pub type Node = u16;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Statement(u16);

impl Statement {
    pub const fn on(node: Node) -> Self {
        Self(2 * node + 1)
    }

    pub const fn off(node: Node) -> Self {
        Self(2 * node)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn node(self) -> Node {
        self.0 / 2
    }

    pub const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// What is left of a group: the number of its members in the low byte, and the sum of their nodes above. Once one
/// member is left, that sum is its node.
#[derive(Clone, Copy, Default)]
pub struct Remaining(u32);

impl Remaining {
    const fn one(node: Node) -> u32 {
        (node as u32) << 8 | 1
    }

    pub const fn without(self, node: Node) -> Self {
        Self(self.0 - Self::one(node))
    }

    pub const fn last(self) -> Option<Node> {
        if self.0 as u8 == 1 { Some((self.0 >> 8) as Node) } else { None }
    }
}

pub struct Graph<'a> {
    pub board: &'a Board<'a>,
    /// In the order of cells, then digits.
    pub marks: Vec<Mark>,
    /// For each cell and digit.
    nodes: Vec<Node>,
    /// What is false if the node is true: the cell's other candidates, then its digit in the peers.
    rivals: Lists<u16>,
    /// How many of each node's rivals are in its own cell.
    cell_mates: Vec<u8>,
    /// The node's cell, then its digit in each of the cell's houses.
    groups: Lists<u16>,
    /// For each group.
    pub remaining: Vec<Remaining>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board<'a>) -> Self {
        let geometry = board.geometry;
        let size = geometry.size;
        let marks = board.marks_in(0..board.marks().len(), geometry.layout.digits());
        let mut nodes = vec![0; board.marks().len() * size];
        (0..).zip(&marks).for_each(|(node, mark)| nodes[mark.cell * size + mark.digit.index()] = node);

        let mut rivals = Lists::with_capacity(marks.len(), 16 * marks.len());
        let mut groups = Lists::with_capacity(marks.len(), 4 * marks.len());
        let mut remaining = vec![Remaining::default(); board.group_count()];
        let mut cell_mates = Vec::with_capacity(marks.len());
        for (node, &Mark { cell, digit }) in (0..).zip(&marks) {
            let mut join = |group: Group| {
                groups.push(group as u16);
                remaining[group].0 += Remaining::one(node);
            };
            let mates = board.marks()[cell] - digit;
            join(cell);
            mates.iter().for_each(|mate| rivals.push(nodes[cell * size + mate.index()]));
            for membership in &geometry.memberships[cell] {
                join(board.group(membership.house, digit));
                let cells = geometry.cells_of(membership.house);
                for place in ones(board.spots(membership.house, digit) & membership.new_peers) {
                    rivals.push(nodes[cells[place] * size + digit.index()]);
                }
            }
            for &peer in geometry.distant_peers[cell].iter().filter(|&&peer| board.marks()[peer].contains(digit)) {
                rivals.push(nodes[peer * size + digit.index()]);
            }
            cell_mates.push(mates.len() as u8);
            rivals.end_list();
            groups.end_list();
        }
        Self { board, marks, nodes, rivals, cell_mates, groups, remaining }
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.marks.len() as Node
    }

    pub fn statement_count(&self) -> usize {
        2 * self.marks.len()
    }

    pub fn mark(&self, node: Node) -> Mark {
        self.marks[usize::from(node)]
    }

    pub fn node(&self, mark: Mark) -> Node {
        self.nodes[mark.cell * self.board.geometry.size + mark.digit.index()]
    }

    /// The number of candidates in the node's cell.
    pub fn cell_size(&self, node: Node) -> usize {
        usize::from(self.cell_mates[usize::from(node)]) + 1
    }

    /// The nodes that are false if this one is true. Those of its own cell count only with `within_cells`.
    #[inline]
    pub fn rivals(&self, node: Node, within_cells: bool) -> &[Node] {
        &self.rivals[node][if within_cells { 0 } else { self.cell_size(node) - 1 }..]
    }

    /// The groups that the node is a member of. Its cell counts only with `within_cells`.
    #[inline]
    pub fn groups(&self, node: Node, within_cells: bool) -> &[u16] {
        &self.groups[node][usize::from(!within_cells)..]
    }

    pub fn members(&self, group: Group) -> impl Iterator<Item = Node> {
        self.board.marks_of(group, self.board.members(group)).map(|mark| self.node(mark))
    }

    /// The first group that holds both nodes.
    pub fn shared_group(&self, a: Node, b: Node) -> Option<Group> {
        self.groups[a].iter().find(|group| self.groups[b].contains(group)).map(|&group| group.into())
    }
}
