use crate::Content;
use abi_stable::std_types::ROption;

/// What the host does for a game's screens and tools. A sim never gets one, since none of it is deterministic.
///
/// **Documents** are files that a game keeps for the player, such as character sheets. They are written atomically,
/// in a folder of the game's own. A name is one file name, without folders.
#[derive(Clone, Copy)]
pub struct Host(pub(crate) Content);

impl Host {
    /// All content.
    pub fn content(self) -> Content {
        self.0
    }

    /// The names of the game's documents, sorted.
    pub fn documents(self) -> Vec<String> {
        self.0.0.list_documents()(self.0.0.services()).into_iter().map(String::from).collect()
    }

    /// What a document holds. An error names the file and the cause.
    pub fn read_document(self, name: &str) -> Result<Vec<u8>, String> {
        self.0.0.read_document()(self.0.0.services(), name.into()).into_result().map(Vec::from).map_err(String::from)
    }

    /// Makes or replaces a document. After an error the old one is still whole.
    pub fn write_document(self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let written = self.0.0.write_document()(self.0.0.services(), name.into(), ROption::RSome(bytes.into()));
        written.into_result().map_err(String::from)
    }

    /// Removes a document.
    pub fn remove_document(self, name: &str) -> Result<(), String> {
        self.0.0.write_document()(self.0.0.services(), name.into(), ROption::RNone).into_result().map_err(String::from)
    }

    /// Reads a text file as people save it: with or without a byte-order mark or CRLF, in UTF-8, UTF-16 or
    /// Windows-1252.
    pub fn decode_text(self, bytes: &[u8]) -> Result<String, String> {
        let text = self.0.0.decode_text()(self.0.0.services(), bytes.into());
        text.into_result().map(String::from).map_err(String::from)
    }

    /// In a tool, writes a line to the command's output. `println!` goes to the log instead.
    pub fn print(self, line: &str) {
        self.0.0.print()(self.0.0.services(), line.into());
    }

    /// In a tool, shows a progress bar.
    pub fn progress(self, done: u64, total: u64) {
        self.0.0.progress()(self.0.0.services(), done, total);
    }
}
