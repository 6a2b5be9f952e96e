//! The answers that a script has given, which it need not be asked for again.
//!
//! Only `this` lasts from call to call. So a call that began and ended with `this` empty, and drew
//! nothing from its stream, will always end the same way. It is run once; asking again costs the
//! same operations and prints the same text.

use std::borrow::Borrow;
use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::answer_table::{AnswerTable, Question};
use super::meter::Meter;
use crate::games::chance::Stream;
use crate::games::{Fault, GameMemory, Remembered};
use crate::language::Message;

/// The memory for remembered answers, enough for any calculation of exact odds. Without a limit, a
/// long sampled match could go on adding answers for ever.
const MAX_BYTES: usize = 7_000_000 * 12;
/// How much printed text is remembered. Beyond that, a remembered call that printed is run again to
/// get its text, unless the printout is already full.
const MAX_PRINTED_BYTES: usize = 1 << 20;

/// One function's answers, by question.
pub struct RememberedAnswers<K, T> {
    /// Whether the function mentions `this`. If not, the game's memory cannot affect its answers.
    mentions_this: bool,
    most_answers: usize,
    answers: RefCell<AnswerTable<K, Remembered<T>>>,
    faults: RefCell<FxHashMap<K, Rc<Fault>>>,
    printed: RefCell<FxHashMap<K, Box<str>>>,
    printed_bytes: Cell<usize>,
}

impl<K: Question, T: Copy + Hash + Eq> RememberedAnswers<K, T> {
    const MAX_ANSWERS: usize = MAX_BYTES / size_of::<(K, Remembered<T>)>();

    /// If `remembers` is false, nothing is stored, and every call is run.
    pub fn new(mentions_this: bool, remembers: bool) -> Self {
        let most_answers = if remembers { Self::MAX_ANSWERS } else { 0 };
        let (answers, faults, printed, printed_bytes) = Default::default();
        RememberedAnswers { mentions_this, most_answers, answers, faults, printed, printed_bytes }
    }

    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = K>) {
        self.answers.borrow().prefetch(keys);
    }

    #[inline]
    pub fn recall<Key: Question + ?Sized>(&self, key: &Key) -> Option<Remembered<T>>
    where
        K: Borrow<Key>,
    {
        self.answers.borrow().get(key).copied()
    }

    /// Stores an answer that another copy of the script gave. A faulty answer is skipped, because
    /// it comes without its `Fault`: this copy must make that call itself.
    pub fn learn(&self, key: K, answer: Remembered<T>) {
        let mut answers = self.answers.borrow_mut();
        if answer.value.is_some()
            && answers.len() < self.most_answers
            && answers.get(&key).is_none()
        {
            answers.insert(key, answer);
        }
    }

    /// The answer, and the operations that it costs. `run` makes the call, if it is not remembered.
    /// `brief` gives the heading that is shown above the call's printed text.
    #[inline]
    pub fn ask<Key: ToOwned<Owned = K> + Question + ?Sized>(
        &self,
        meter: &Meter,
        key: &Key,
        stream: &mut Stream,
        memory: &mut GameMemory,
        brief: impl Fn() -> Message,
        run: impl FnOnce(&mut Stream, &mut GameMemory) -> Result<T, Fault>,
    ) -> (Result<T, Rc<Fault>>, u64)
    where
        K: Borrow<Key>,
    {
        let is_blank = |memory: &GameMemory| !self.mentions_this || memory.is_blank();
        let was_blank = is_blank(memory);
        let known = if was_blank { self.recall(key) } else { None };
        if let Some(known) = known
            && (!known.printed || self.print_again(meter, key, &brief))
        {
            let answer = known.value.ok_or_else(|| self.faults.borrow()[key].clone());
            return (answer, known.operations.into());
        }

        let (before, start) = (*stream, meter.printed.borrow().mark());
        let result = run(stream, memory).map_err(Rc::new);
        let (operations, printed) = (meter.operations(), meter.has_printed());
        let mut answers = self.answers.borrow_mut();
        if *stream == before
            && was_blank
            && is_blank(memory)
            && answers.len() < self.most_answers
            && let Ok(operations) = operations.try_into()
        {
            let value = result.as_ref().ok().copied();
            if known.is_none() {
                answers.insert(key.to_owned(), Remembered { value, printed, operations });
            }
            if let Err(fault) = &result {
                self.faults.borrow_mut().insert(key.to_owned(), fault.clone());
            }
            if printed
                && self.printed_bytes.get() < MAX_PRINTED_BYTES
                && let Some(text) = meter.printed.borrow().since(start)
            {
                self.printed_bytes.update(|bytes| bytes + text.len());
                self.printed.borrow_mut().insert(key.to_owned(), text.into());
            }
        }
        if printed {
            meter.printed.borrow_mut().end_call(brief);
        }
        (result, operations)
    }

    /// Prints what a remembered call printed. False if that text is wanted, but was not kept.
    fn print_again<Key: Question + ?Sized>(
        &self,
        meter: &Meter,
        key: &Key,
        brief: impl Fn() -> Message,
    ) -> bool
    where
        K: Borrow<Key>,
    {
        let mut printed = meter.printed.borrow_mut();
        if printed.is_full() {
            return true;
        }
        let texts = self.printed.borrow();
        let Some(text) = texts.get(key) else { return false };
        printed.push(text);
        printed.end_call(brief);
        true
    }
}
