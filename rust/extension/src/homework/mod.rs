//! Homework, from the pupil's side and from the teacher's.

mod marks;
mod work;

pub(crate) use work::{XiangqiHomework, refusal};
