use xiangqi_records::{Loss, NodeId, Record, Target, WarningKind};
use xiangqi_rules::{Setup, Side};

use crate::fixtures::sample;
use crate::{kinds, main_lines, outline, read, read_all, read_clean};

fn fields(pairs: &[(&str, &str)]) -> String {
    String::from_iter(
        pairs.iter().map(|(name, value)| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]")),
    )
}

#[test]
fn branches_and_comments_join_in_any_order() {
    let text = fields(&[
        ("comment2_3", "deep"),
        ("move_1_3_2", "1927"),
        ("move_0_2_1", "72427967"),
        ("move_0_1_3", "2625"),
        ("binit", ""),
        ("movelist", "7747\n7062"),
        ("comment0", "a||b"),
        ("comment2", "main"),
    ]);
    let tree = "{a\nb} 1:h2e2 2:h9g7{main} 2:h7e7 3:h0g2 3:b0c2{deep} 1:c3c4";
    assert_eq!(outline(&read_clean(&*text)), tree);
    assert_eq!(outline(&read_clean(text.to_lowercase())), tree);
}

#[test]
fn a_web_page_gives_each_of_its_games() {
    let first = fields(&[("red", "A &amp; B & C"), ("result", "L"), ("movelist", "7747<br>7062")]);
    let page = format!(
        "<html><style>p {{ color: red }}</style><div>[DhtmlXQiFrame][DhtmlXQ_blacktime]9[/DhtmlXQ_time]{first}[/DhtmlXQiFrame]</div>\n\
         <p>[DhtmlXQ]{}[/DhtmlXQ]</p></html>",
        fields(&[("movelist", "2625")])
    );
    assert_eq!(main_lines(&*page), ["h2e2 h9g7", "c3c4"]);
    let record = read_all(page).remove(0).unwrap().record;
    assert_eq!(
        Vec::from_iter(record.tags().iter()),
        [("BlackTime", "9"), ("Red", "A & B & C"), ("Result", "0-1")]
    );
    assert_eq!(main_lines(fields(&[("movelist", "7747"), ("movelist", "2625")])), ["h2e2", "c3c4"]);
}

#[test]
fn what_belongs_nowhere_is_reported() {
    let entry = read(fields(&[
        ("movelist", "7747"),
        ("move_0_9_1", "7062"),
        ("move_2_1_2", "2625"),
        ("comment7", "x"),
    ]));
    assert_eq!(
        (outline(&entry.record), kinds(&entry)),
        ("1:h2e2".into(), vec![WarningKind::Unattached; 3])
    );
    let cut = read("[DhtmlXQ_movelist]774770");
    assert_eq!((outline(&cut.record), cut.warnings.len()), ("1:h2e2{[%unplayed ?]}".into(), 2));
    assert_eq!(
        read_all(fields(&[("binit", "0919")]))[0].as_ref().unwrap_err().kind,
        WarningKind::BadBoard
    );
}

#[test]
fn the_written_form_is_the_usual_one() {
    let written = read_clean("1. h2e2 h9g7 (1... h7e7 {a\nb}) 1-0").write(Target::DhtmlXq).bytes;
    let body = fields(&[
        ("ver", "www_dpxq_com"),
        ("init", "500,350"),
        ("result", "红胜"),
        ("binit", "0919293949596979891777062646668600102030405060708012720323436383"),
        ("movelist", "77477062"),
        ("move_0_2_1", "7242"),
        ("comment1_2", "a||b"),
    ]);
    assert_eq!(
        String::from_utf8(written).unwrap().replace('\n', ""),
        format!("[DhtmlXQ]{body}[/DhtmlXQ]")
    );
}

#[test]
fn records_round_trip() {
    for record in (0..100).map(sample) {
        let output = record.write(Target::DhtmlXq);
        assert_eq!((read_clean(output.bytes), output.losses), (record, vec![]));
    }
}

#[test]
fn text_cannot_become_markup() {
    let mut record = Record::new(Setup { turn: Side::Black, ..Setup::default() });
    record.set_comment(NodeId::ROOT, "a||b[/DhtmlXQ_comment0][DhtmlXQ_movelist]7747");
    record.tags_mut().set("Red", "x[/DhtmlXQ]");
    record.tags_mut().set("Level", "3");
    let output = record.write(Target::DhtmlXq);
    let losses = [
        Loss::TagAltered("Red".into()),
        Loss::Tag("Level".into()),
        Loss::SideToMove,
        Loss::CommentsAltered(1),
    ];
    assert_eq!(output.losses, losses);
    assert_eq!(
        outline(&read_clean(output.bytes)),
        "{a｜｜b［/DhtmlXQ_comment0]［DhtmlXQ_movelist]7747}"
    );
}

#[test]
fn markup_around_and_among_the_moves_is_passed_over() {
    for before in ["[b]好棋[/b]", "[url=\"http://a/b\"]x[/url] ", "[font face=\"x\"]", "<html>"] {
        for moves in ["77477062", "7747<wbr/>7062", "<span>7747</span><BR />7062"] {
            let text = format!("{before}{}", fields(&[("movelist", moves)]));
            assert_eq!(outline(&read_clean(&*text)), "1:h2e2 2:h9g7", "{text}");
        }
    }
}

#[test]
fn a_main_line_in_a_script_joins_the_other_fields() {
    let script =
        format!("<script>var DhtmlXQ_movelist = '{}';</script>", fields(&[("movelist", "7747")]));
    let block = fields(&[("title", "T"), ("movelist", ""), ("comment1", "c")]);
    let block = format!("<div>[DhtmlXQiFrame]{block}[/DhtmlXQiFrame]</div>");
    for page in [format!("{script}{block}"), format!("{block}{script}")] {
        assert_eq!(outline(&read_clean(&*page)), "1:h2e2{c}");
        assert_eq!(main_lines(page.repeat(2)), ["h2e2"; 2]);
    }
}

#[test]
fn a_script_may_hold_branches_or_be_written_in_pieces() {
    let block = fields(&[("title", "T"), ("movelist", ""), ("comment1_2", "c")]);
    let block = format!("<div>[DhtmlXQ]{block}[/DhtmlXQ]</div>");
    for value in [
        " = '[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]'",
        "=\"[0_2_1]7242[/0_2_1]\" +\n \"[0_1_0]77477062[/0_1_0]\"",
        " = ''+'[DhtmlXQ_move'+'list]77477062[/DhtmlXQ_move'+'list][DhtmlXQ_move_0_2_1]7242[/DhtmlXQ_move_0_2_1]'",
    ] {
        let script = format!("<script>var DhtmlXQ_movelist{value}; f(DhtmlXQ_movelist);</script>");
        for page in [format!("{script}{block}"), format!("{block}{script}")] {
            assert_eq!(outline(&read_clean(&*page)), "1:h2e2 2:h9g7 2:h7e7{c}", "{page}");
            assert_eq!(main_lines(page.repeat(2)), ["h2e2 h9g7"; 2], "{page}");
        }
    }
}

#[test]
fn moves_in_a_script_that_cannot_be_read_are_reported() {
    let block = fields(&[("title", "T"), ("movelist", "")]);
    for value in ["unpack('77477062')", "'[line]77477062[/line]'"] {
        let entry =
            read(format!("<div>{block}</div><script>var DhtmlXQ_movelist = {value};</script>"));
        assert_eq!(kinds(&entry), [WarningKind::Unused], "{value}");
    }
}

#[test]
fn entities_and_script_escapes_are_resolved_and_survive_writing() {
    let comment =
        r"&ldquo;a&middot;b&rdquo;&nbsp;\u003F\uD83D\uDE00 C:\users ?a&copy=1 &amp;lt; \u005Cu0041";
    let text = fields(&[("comment0", comment), ("movelist", "7747")]);
    for text in [format!("<div>{text}"), text] {
        let record = read_clean(text);
        assert_eq!(record.comment(NodeId::ROOT), r"“a·b” ?😀 C:\users ?a&copy=1 &lt; \u0041");
        assert_eq!(read_clean(record.write(Target::DhtmlXq).bytes), record);
    }
}
