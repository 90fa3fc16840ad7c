//! Streaming records in and out.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read},
    path::PathBuf,
    sync::Mutex,
};

use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
    types::PyString,
};
use tammi_pdn::{Reader, Writer};
use tammi_store::{Content, Output};

use crate::{
    bridge::{PdnError, StorageError, raise},
    record::Record,
};

/// Iterates over the games of a path or an open file, in PDN, JSON or book text and in any usual encoding.
///
/// A bad game raises `PdnError`. With `on_error`, that is called with the exception instead, and the rest go on.
#[pyfunction]
#[pyo3(signature = (source, *, on_error=None))]
pub(crate) fn read(source: &Bound<'_, PyAny>, on_error: Option<Py<PyAny>>) -> PyResult<Records> {
    let input: Input = if source.hasattr("read")? {
        Box::new(Stream { file: source.clone().unbind(), unread: VecDeque::new() })
    } else {
        let path: PathBuf = source.extract()?;
        Box::new(File::open(&path).map_err(|error| naming(path, &error))?)
    };
    Ok(Records { entries: Reader::new(input).into(), on_error })
}

/// Writes records to a file: JSON if its name ends in .json, and otherwise PDN.
///
/// The file changes only when all are written. If it had other games it is kept, and its new name is returned.
#[pyfunction]
pub(crate) fn write(records: &Bound<'_, PyAny>, path: PathBuf) -> PyResult<Option<PathBuf>> {
    let format = tammi_store::format_for(&path).map_err(raise::<PyValueError>)?;
    let output = Output::create(&path, Content::Games(format)).map_err(raise::<StorageError>)?;
    let mut writer = Writer::new(output, format);
    for record in records.try_iter()? {
        writer.write(&record?.cast::<Record>()?.try_borrow()?.whole(records.py())?)?;
        records.py().check_signals()?;
    }
    writer.finish()?.commit().map_err(raise::<StorageError>)
}

/// The exception that `open` would raise.
fn naming(path: PathBuf, error: &io::Error) -> PyErr {
    let (code, path) = (error.raw_os_error(), path.into_os_string());
    // On Windows the system's code goes last, and Python works out the usual one.
    PyOSError::new_err((code, error.kind().to_string(), path, code.filter(|_| cfg!(windows))))
}

type Input = Box<dyn Read + Send>;

#[pyclass(module = "tammi")]
pub(crate) struct Records {
    /// Never locked: it only lets the class be shared between threads.
    entries: Mutex<Reader<Input>>,
    on_error: Option<Py<PyAny>>,
}

#[pymethods]
impl Records {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        for entry in self.entries.get_mut().expect("it is never locked") {
            py.check_signals()?;
            match (Record::of_entry(py, entry?), &self.on_error) {
                (Err(error), Some(tell)) if error.is_instance_of::<PdnError>(py) => {
                    tell.call1(py, (error,))?;
                }
                (record, _) => return record.map(Some),
            }
        }
        Ok(None)
    }
}

/// A Python file, of text or of bytes.
struct Stream {
    file: Py<PyAny>,
    unread: VecDeque<u8>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            Python::attach(|py| {
                let chunk = self.file.bind(py).call_method1("read", (buffer.len(),))?;
                self.unread.extend(match chunk.cast::<PyString>() {
                    Ok(text) => text.to_str()?.as_bytes(),
                    Err(_) => chunk.extract::<&[u8]>()?,
                });
                PyResult::Ok(())
            })?;
        }
        self.unread.read(buffer)
    }
}
