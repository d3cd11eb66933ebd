//! The manual's pages, read as Markdown.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::repository;

/// What the tests need of one page.
#[derive(Default)]
pub struct Page {
    /// Its path from the root of the checkout.
    pub name: String,
    /// The headings. The text before the first is section 0, under an empty one.
    pub headings: Vec<String>,
    /// The fenced blocks of code.
    pub blocks: Vec<Block>,
    /// The code within sentences and tables.
    pub spans: Vec<Span>,
    /// Where its links and images lead.
    pub links: Vec<String>,
}

/// A fenced block of code.
pub struct Block {
    /// The first word after the fence, such as `sh`.
    pub language: String,
    /// The second word, which makes the block a file for the page's commands to read.
    pub file_name: Option<String>,
    /// The lines between the fences.
    pub code: String,
}

/// Code between backticks.
pub struct Span {
    /// The text between the backticks.
    pub code: String,
    /// The index of its heading.
    pub section: usize,
    /// A number that it shares with the other spans of its table row, if it is in one.
    pub row: Option<usize>,
}

impl Page {
    /// `README.md` and every page in `docs`.
    pub fn all() -> Vec<Self> {
        let files = fs::read_dir(repository().join("docs")).expect("the manual");
        let mut names: Vec<_> = files
            .map(|file| format!("docs/{}", file.expect("a file").file_name().display()))
            .filter(|name| name.ends_with(".md"))
            .chain(["README.md".to_owned()])
            .collect();
        names.sort();
        names.iter().map(|name| Self::open(name)).collect()
    }

    /// The pages that describe today's product. The changelog also names what is gone.
    pub fn current() -> Vec<Self> {
        Self::all().into_iter().filter(|page| page.name != "docs/changelog.md").collect()
    }

    /// The page at this path from the root of the checkout.
    pub fn open(name: &str) -> Self {
        Self::parse(name, &fs::read_to_string(repository().join(name)).expect(name))
    }

    /// A page with this text.
    pub fn parse(name: &str, text: &str) -> Self {
        let mut page = Self { name: name.into(), headings: vec![String::new()], ..Self::default() };
        let (mut words, mut fence, mut row) = (String::new(), String::new(), None);
        for (index, event) in Parser::new_ext(text, Options::ENABLE_TABLES).enumerate() {
            match event {
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::End(TagEnd::Heading(_)) => page.headings.push(words.clone()),
                Event::Start(Tag::CodeBlock(kind)) => {
                    words.clear();
                    fence = match kind {
                        CodeBlockKind::Fenced(fence) => fence.to_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                }
                Event::End(TagEnd::CodeBlock) => {
                    let mut labels = fence.split([' ', ',']).map(String::from);
                    let (language, file_name) = (labels.next().unwrap_or_default(), labels.next());
                    page.blocks.push(Block { language, file_name, code: words.clone() });
                }
                Event::Start(Tag::TableRow) => row = Some(index),
                Event::End(TagEnd::TableRow) => row = None,
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Text(text) => words.push_str(&text),
                Event::Code(code) => {
                    words.push_str(&code);
                    let section = page.headings.len() - 1;
                    page.spans.push(Span { code: code.to_string(), section, row });
                }
                _ => {}
            }
        }
        page
    }

    /// The code of each block in this language.
    pub fn examples(&self, language: &str) -> Vec<&str> {
        let blocks = self.blocks.iter().filter(|block| block.language == language);
        blocks.map(|block| block.code.as_str()).collect()
    }
}
