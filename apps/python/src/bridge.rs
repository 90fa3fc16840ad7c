//! The package's Python half, and running slow work without holding Python up.

use std::{
    fmt::Display,
    ops::RangeInclusive,
    panic,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{
    PyTypeInfo, call::PyCallArgs, exceptions::PyValueError, import_exception, prelude::*,
    sync::PyOnceLock, types::PyType,
};

import_exception!(tammi._errors, FenError);
import_exception!(tammi._errors, MoveError);
import_exception!(tammi._errors, PdnError);
import_exception!(tammi._errors, StorageError);

/// What `__reduce__` gives: a class, and the arguments that make the object again.
pub(crate) type Reduced<'py, A> = (Bound<'py, PyType>, A);

/// An exception with an error's own words.
pub(crate) fn raise<E: PyTypeInfo>(error: impl Display) -> PyErr {
    PyErr::new::<E, _>(error.to_string())
}

/// One of the dataclasses of `_results.py`.
pub(crate) fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    static RESULTS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = RESULTS.get_or_try_init(py, || py.import("tammi._results").map(Bound::unbind))?;
    module.bind(py).getattr(class)?.call1(fields)
}

/// An argument that has to be in a range.
pub(crate) fn within<T>(name: &str, value: i64, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        raise::<PyValueError>(format!("{name} must be from {least} to {most}, not {value}"))
    })
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `work` on another thread, without the GIL. If a signal's handler raises, as Ctrl-C's does, `cancel` ends it.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    cancel: impl FnOnce() + Send,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    const STACK: usize = 16 << 20;
    const TICK: Duration = Duration::from_millis(20);
    py.detach(|| {
        thread::scope(|scope| {
            let (working, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || {
                let _working = working;
                work()
            })?;
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if let Err(interruption) = Python::attach(|py| py.check_signals()) {
                    cancel();
                    return Err(interruption);
                }
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}
