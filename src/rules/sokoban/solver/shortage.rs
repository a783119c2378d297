//! Whether the loose boxes can make the deliveries that a plan still needs: a bipartite matching in bits.

/// Holds a set of the next 64 deliveries, the soonest in the lowest bit.
pub type Deliveries = u64;

#[derive(Clone, Copy, Default)]
pub struct Shortage {
    unmade: u16,
    /// A further box that can make any of these lessens the shortage.
    relieved_by: Deliveries,
}

impl Shortage {
    /// Each box is given as the deliveries that it can make.
    pub fn new(needed: Deliveries, boxes: impl Iterator<Item = Deliveries>) -> Self {
        let mut assignment = Assignment { makers: [0; Deliveries::BITS as usize], open: needed };
        // A delivery that could not be handed over for one box cannot be for any other.
        let mut hopeless = 0;
        for able in boxes {
            let mut asked = hopeless;
            if !assignment.take_on(able, &mut asked) {
                hopeless = asked;
            }
        }
        let (mut relieved_by, mut before) = (assignment.open, 0);
        while relieved_by != before {
            before = relieved_by;
            for (delivery, able) in assignment.makers[..needed.count_ones() as usize].iter().enumerate() {
                relieved_by |= Deliveries::from(able & relieved_by != 0) << delivery;
            }
        }
        Self { unmade: assignment.open.count_ones() as u16, relieved_by }
    }

    /// Counts the deliveries that go unmade with one box more.
    pub fn with(self, able: Deliveries) -> u16 {
        self.unmade - u16::from(able & self.relieved_by != 0)
    }
}

struct Assignment {
    /// Holds, for each delivery, all that the box which makes it could make.
    makers: [Deliveries; Deliveries::BITS as usize],
    open: Deliveries,
}

impl Assignment {
    /// Finds a box a delivery, if need be by moving other boxes on to other deliveries.
    fn take_on(&mut self, able: Deliveries, asked: &mut Deliveries) -> bool {
        if let Some(latest) = (able & self.open).checked_ilog2() {
            self.open ^= 1 << latest;
            self.makers[latest as usize] = able;
            return true;
        }
        while let Some(delivery) = (able & !*asked).checked_ilog2() {
            *asked |= 1 << delivery;
            if self.take_on(self.makers[delivery as usize], asked) {
                self.makers[delivery as usize] = able;
                return true;
            }
        }
        false
    }
}
