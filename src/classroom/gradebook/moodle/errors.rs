//! Why a worksheet cannot be used.

use crate::language::{Message, messages};

messages! {
    pub enum WorksheetError in "worksheet-" {
        HowToExport,
        Workbook,
        NoTable { advice: Message },
        NoGradeColumn { advice: Message },
        Scale,
        GradeColumnNotFound,
        TwoGradeColumns { first: String, second: String },
        RepeatedRow { row: usize, id: String },
        BadMaximum { row: usize, id: String, cell: String },
        OtherAssignment,
        OtherNames { folder: String, id: String, participant: String },
    }
}

pub fn how_to_export() -> Message {
    WorksheetError::HowToExport.into()
}

pub fn no_table() -> WorksheetError {
    WorksheetError::NoTable { advice: how_to_export() }
}
