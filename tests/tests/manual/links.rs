//! Each link within the repository leads to a file, and to a heading if it names one.

use std::path::Path;

use xiangqi_tests::{Page, repository};

/// A heading as GitHub spells it after `#`.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, place) = link.split_once('#').unwrap_or((link, ""));
    let has_place = |page: &Page| page.headings.iter().any(|heading| anchor(heading) == place);
    if file.is_empty() {
        return has_place(page);
    }
    let path = Path::new(&page.name).with_file_name(file);
    repository().join(&path).exists()
        && (place.is_empty() || has_place(&Page::open(path.to_str().unwrap())))
}

fn faults(page: &Page) -> Vec<String> {
    let own = page.links.iter().filter(|link| !link.contains("://"));
    let broken = own.filter(|link| !leads_somewhere(page, link));
    broken.map(|link| format!("{} links to {link}", page.name)).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let broken: Vec<_> = Page::all().iter().flat_map(faults).collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_lost_page_or_heading_is_noticed() {
    let text = "# It's here\n[a](#its-here) [b](../README.md) [c](gone.md) [d](../README.md#gone)";
    let expected = ["docs/a.md links to gone.md", "docs/a.md links to ../README.md#gone"];
    assert_eq!(faults(&Page::parse("docs/a.md", text)), expected);
}
