//! One walk over the code, which notes each site and wraps it in a call of the recorder.

use std::collections::HashSet;
use std::ops::Range;

use coinrow_judge::{Key, Made, Role, Site};
use tree_sitter::Node;

use super::dialect::{Dialect, PYTHON_IMPORT};
use super::splice::{Wrap, spliced};
use super::syntax::{self, Access, Assignment, NARROW_TYPES, Slot};
use super::tables::{self, Store, Tables};
use crate::run::outline::{Outline, ancestors, descendants};

const PRINTERS: [&str; 9] =
    ["cout", "fout", "printf", "fprintf", "puts", "putchar", "print", "println", "write"];
const ERROR_STREAMS: [&str; 4] = ["cerr", "clog", "err", "stderr"];

struct Walk<'c> {
    code: &'c Outline,
    dialect: Dialect,
    is_program: bool,
    tables: Tables,
    sites: Vec<Site>,
    wraps: Vec<Wrap>,
    scopes: Vec<Scope>,
    /// The code before this byte is left as it is.
    skipped: usize,
    /// Accesses that are not reads.
    unread: HashSet<usize>,
}

#[derive(Clone)]
struct Scope {
    range: Range<usize>,
    /// The expression that gives the number of the running call.
    frame: String,
    function: String,
    within: Option<usize>,
}

pub fn find(code: &Outline, dialect: Dialect, is_program: bool) -> (Vec<Site>, Vec<Wrap>) {
    let top = Scope { range: 0..usize::MAX, frame: "0".into(), function: String::new(), within: None };
    let (sites, wraps, skipped, unread) = Default::default();
    let mut walk = Walk {
        code,
        dialect,
        is_program,
        tables: Tables::new(code),
        sites,
        wraps,
        scopes: vec![top],
        skipped,
        unread,
    };
    let first =
        code.items().into_iter().find(|item| !item.is_extra() && item.kind() != "future_import_statement");
    if let Some(first) = first.filter(|_| dialect == Dialect::Python) {
        walk.wraps.push(Wrap::before(first.start_byte()..code.text.len(), PYTHON_IMPORT.into()));
    }
    for node in code.nodes().filter(Node::is_named) {
        if node.start_byte() >= walk.skipped {
            walk.visit(node);
        }
    }
    (walk.sites, walk.wraps)
}

impl<'c> Walk<'c> {
    fn visit(&mut self, node: Node<'c>) -> Option<()> {
        let code = self.code;
        match node.kind() {
            "function_definition" | "method_declaration" | "lambda_expression" => self.function(node)?,
            "for_statement"
            | "enhanced_for_statement"
            | "for_range_loop"
            | "while_statement"
            | "do_statement" => self.loop_head(node)?,
            "if_statement" | "elif_clause" => self.test(node)?,
            "return_statement" => self.result(node)?,
            "expression_statement" | "print_statement" => self.statement(node)?,
            "decorator" => self.decorator(node),
            "update_expression" | "pointer_expression" | "delete_statement" => {
                self.leave_unread(node.named_child(0)?)
            }
            "binary_expression" if code.field(node, "operator") == Some(">>") => {
                self.leave_unread(node.child_by_field_name("right")?)
            }
            "constructor_declaration" | "field_declaration" | "type" => self.skipped = node.end_byte(),
            _ if syntax::assignment(code, node).is_some() => {
                self.assignment(node, &syntax::assignment(code, node)?)?
            }
            _ => match Store::of(code, node) {
                Some(store) => self.store(&store),
                None => self.read(node)?,
            },
        }
        Some(())
    }

    fn scope(&self, node: Node) -> &Scope {
        self.scopes.iter().rfind(|scope| scope.range.contains(&node.start_byte())).unwrap_or(&self.scopes[0])
    }

    /// A site that stands at `node`, with the value of the expression `value`.
    fn site(&self, role: Role, node: Node, value: Node) -> Site {
        Site {
            line: node.start_position().row + 1,
            last_line: node.end_position().row + 1,
            role,
            uses: syntax::uses(self.code, value).iter().map(|name| self.tables.name(name)).collect(),
            made: syntax::made(self.code, value),
            text: self.code.of(value).into(),
            within: self.scope(node).within,
            ..Site::default()
        }
    }

    fn add(&mut self, site: Site) -> usize {
        self.sites.push(site);
        self.sites.len() - 1
    }

    /// Adds a site, and logs the value of `node` there.
    fn wrap(&mut self, site: Site, node: Node) {
        let site = self.add(site);
        self.wraps.push(self.dialect.value(&self.scope(node).frame, site, node.byte_range()));
    }

    /// Makes a site that of an entry, and gives the wraps that log its indices.
    fn index(&mut self, site: &mut Site, access: &Access) -> Vec<Wrap> {
        site.name = self.tables.name(&access.name);
        let mut wraps = Vec::new();
        for index in &access.indices {
            let key = self.add(Site::default());
            site.keys.push(Key::Logged(key));
            site.labels.push(self.code.of(index.node).into());
            let container = if syntax::is_pure(self.code, index.container) {
                self.code.of(index.container)
            } else {
                "None"
            };
            wraps.push(self.dialect.key(
                &self.scope(index.node).frame,
                key,
                index.node.byte_range(),
                container,
            ));
        }
        site.keys.extend(access.half.map(Key::Fixed));
        self.unread.extend(access.prefixes.iter().map(Node::id));
        wraps
    }

    fn leave_unread(&mut self, node: Node<'c>) {
        let prefixes = Access::of(self.code, node).map(|access| access.prefixes).unwrap_or_default();
        self.unread.extend(prefixes.iter().chain([&node]).map(Node::id));
    }

    fn read(&mut self, node: Node<'c>) -> Option<()> {
        let access = Access::of(self.code, node).filter(|access| self.tables.is_written(&access.name))?;
        if !self.unread.contains(&node.id()) {
            let mut site = Site { is_inner: true, ..self.site(Role::Read, node, node) };
            let keys = self.index(&mut site, &access);
            self.wrap(site, node);
            self.wraps.extend(keys);
        }
        Some(())
    }

    fn function(&mut self, node: Node<'c>) -> Option<()> {
        let code = self.code;
        let body = node
            .child_by_field_name("body")
            .filter(|body| matches!(body.kind(), "block" | "compound_statement"))?;
        if code.text[node.start_byte()..body.start_byte()].contains("constexpr") {
            self.skipped = node.end_byte();
            return None;
        }
        self.skipped = body.start_byte();
        let named = if node.kind() == "lambda_expression" {
            syntax::assignment(code, node.parent()?).map(|each| each.target)
        } else {
            Some(node)
        };
        let name = named.and_then(|named| code.declared(named)).unwrap_or_default();
        let name = name.rsplit("::").next().unwrap_or(name).to_string();
        let labels: Vec<String> = code.parameter_names(node).into_iter().map(Into::into).collect();
        let frame = format!("coinrow_frame_{}", self.sites.len());
        let enter = self.dialect.enter(&frame, self.sites.len(), &labels);
        self.add(Site { role: Role::Enter, name: name.clone(), labels, ..Site::default() });

        let start = body.start_byte();
        let line_start = &code.text[start - body.start_position().column..start];
        self.wraps.push(match self.dialect {
            Dialect::Python if line_start.trim().is_empty() => {
                Wrap::before(body.byte_range(), format!("{enter}\n{line_start}"))
            }
            Dialect::Python => Wrap::before(body.byte_range(), format!("{enter}; ")),
            _ => Wrap::before(start + 1..body.end_byte(), enter),
        });
        self.scopes.push(Scope { range: body.byte_range(), frame, function: name, within: None });
        Some(())
    }

    fn decorator(&mut self, node: Node) {
        if self.code.names_in(node).any(|name| name == "cache" || name == "lru_cache") {
            let line_start =
                &self.code.text[node.start_byte() - node.start_position().column..node.start_byte()];
            self.wraps.push(Wrap::before(node.byte_range(), format!("@coinrow_uncached\n{line_start}")));
        }
    }

    fn loop_head(&mut self, node: Node) -> Option<()> {
        let body = node.child_by_field_name("body")?;
        let (line, around) = (node.start_position().row + 1, self.scope(node).clone());
        let site = self.add(Site {
            line,
            last_line: line,
            role: Role::Loop,
            within: around.within,
            ..Site::default()
        });
        self.scopes.push(Scope { range: body.byte_range(), within: Some(site), ..around });
        self.skipped = body.start_byte();
        Some(())
    }

    fn test(&mut self, node: Node<'c>) -> Option<()> {
        let clause = node.child_by_field_name("condition")?;
        let condition = match clause.kind() {
            "condition_clause" => {
                clause.child_by_field_name("value").filter(|value| value.kind() != "declaration")?
            }
            _ => syntax::bare(clause),
        };
        let (mut site, around) = (self.site(Role::Test, condition, condition), self.scope(node).clone());
        let mut notes = String::new();
        if let Some(access) = self.decided_entry(node, condition) {
            site.name = self.tables.name(&access.name);
            for index in &access.indices {
                let key = self.add(Site::default());
                site.keys.push(Key::Logged(key));
                site.labels.push(self.code.of(index.node).into());
                notes += &format!(
                    "{} {} ",
                    self.dialect.note(&around.frame, key, self.code.of(index.node)),
                    self.dialect.and()
                );
            }
        }
        self.scopes.push(Scope {
            range: clause.end_byte()..node.end_byte(),
            within: Some(self.sites.len()),
            ..around
        });
        self.wrap(site, condition);
        self.wraps.push(Wrap { range: condition.byte_range(), open: notes + "(", close: ")".into() });
        Some(())
    }

    /// The entry that a test on the table sets or leaves, as in `if (!win[i - k]) win[i] = true`.
    fn decided_entry(&self, test: Node<'c>, condition: Node<'c>) -> Option<Access<'c>> {
        let (code, consequence) = (self.code, test.child_by_field_name("consequence")?);
        let first = if consequence.kind() == "expression_statement" {
            consequence
        } else {
            *syntax::parts(consequence).first()?
        };
        let access = Access::of(code, syntax::assignment(code, first.named_child(0)?)?.target)?;
        let names: HashSet<_> = code.names_in(condition).collect();
        let is_known =
            |node: Node| syntax::is_pure(code, node) && code.names_in(node).all(|name| names.contains(name));
        (names.contains(&*access.name) && access.indices.iter().all(|index| is_known(index.node)))
            .then_some(access)
    }

    fn result(&mut self, node: Node<'c>) -> Option<()> {
        let value = *syntax::parts(node)
            .first()
            .filter(|value| !["null_literal", "lambda_expression"].contains(&value.kind()))?;
        let site = Site { name: self.scope(node).function.clone(), ..self.site(Role::Return, node, value) };
        if value.kind() == "initializer_list" {
            // Braces have no type, so they cannot be passed through a template.
            let function = ancestors(node).find(|around| around.kind() == "function_definition")?;
            let kind = self
                .code
                .field(function, "type")
                .filter(|_| self.code.declared(function) == Some(&site.name))?;
            self.wrap(site, value);
            self.wraps.push(Wrap::before(value.byte_range(), kind.into()));
        } else {
            self.wrap(site, value);
            self.operands(value);
        }
        Some(())
    }

    /// In an expression of several lines, each choice is logged, so that its own line can be named.
    fn operands(&mut self, value: Node<'c>) {
        let choices = syntax::choices(self.code, value);
        let is_plain = |choice: &Node| {
            !["keyword_argument", "list_splat", "generator_expression"].contains(&choice.kind())
        };
        if choices.iter().all(is_plain)
            && choices.iter().any(|choice| choice.start_position().row > value.start_position().row)
        {
            for choice in choices {
                self.wrap(Site { is_inner: true, ..self.site(Role::Operand, choice, choice) }, choice);
            }
        }
    }

    fn statement(&mut self, node: Node<'c>) -> Option<()> {
        let code = self.code;
        let expression = if node.kind() == "print_statement" { node } else { node.named_child(0)? };
        if let Some(target) = tables::updated(code, node) {
            let site = Site { made: Made::Computed, ..self.site(Role::Write, node, expression) };
            return self.write_after(node, site, target);
        }
        let is_printer =
            |name: &str| PRINTERS.contains(&name) || name == "append" && self.dialect == Dialect::Java;
        if syntax::assignment(code, expression).is_some()
            || !(expression == node || code.names_in(node).any(is_printer))
        {
            return None;
        }
        if !self.is_program || code.names_in(node).any(|name| ERROR_STREAMS.contains(&name)) {
            self.skipped = node.end_byte();
            return None;
        }
        let is_operation = |inner: Node| {
            let operator =
                code.field(inner, "operator").is_some_and(|operator| operator != "<<" && operator != ".");
            operator || inner.kind().contains("conditional") || inner.kind() == "ternary_expression"
        };
        let made = if descendants(node).any(is_operation) { Made::Computed } else { Made::Copied };
        let site = self.add(Site { made, ..self.site(Role::Print, node, expression) });
        self.wraps.push(
            self.dialect.then(node.byte_range(), &self.dialect.note(&self.scope(node).frame, site, "\"\"")),
        );
        Some(())
    }

    fn store(&mut self, store: &Store<'c>) {
        let mut site = self.site(Role::Write, store.value, store.value);
        let keys = self.index(&mut site, &store.access);
        site.keys.extend(store.appends.then_some(Key::Next));
        self.wraps.extend(keys);
        self.wrap(site, store.value);
        self.operands(store.value);
    }

    fn assignment(&mut self, node: Node<'c>, assignment: &Assignment<'c>) -> Option<()> {
        let (code, &Assignment { target, value, .. }) = (self.code, assignment);
        let is_declaration = node.kind().ends_with("declarator");
        if is_declaration && (self.scope(node).frame == "0" || is_constant(code, node.parent()?, value)) {
            return None;
        }
        let name = if is_declaration { code.declared(target) } else { syntax::variable(code, target) };
        if let Some(name) = name.filter(|name| self.tables.is_written(name)) {
            self.elements(name, value);
        }
        if self.dialect == Dialect::Python {
            // An assignment is no expression there, so each target is read again after it.
            let statement = ancestors(node).find(|around| around.kind() == "expression_statement")?;
            let last = std::iter::successors(Some(value), |&value| {
                syntax::assignment(code, value).map(|inner| inner.value)
            })
            .last()?;
            for (target, value) in tables::targets(target, last) {
                self.leave_unread(target);
                self.write_after(statement, self.write(node, assignment, target, value), target);
            }
        } else if is_declaration {
            let kind = code.field(node.parent()?, "type")?;
            let is_plain = !kind.contains(['[', '<'])
                && !NARROW_TYPES.contains(&kind)
                && !code.of(target).contains(['*', '[']);
            let has_type = !["initializer", "lambda", "argument_list", "null", "reference"]
                .iter()
                .any(|part| value.kind().contains(part));
            let name = name.filter(|_| is_plain && has_type)?.into();
            self.wrap(Site { name, ..self.site(Role::Write, node, value) }, value);
        } else {
            self.leave_unread(target);
            let is_inner = !["expression_statement", "comma_expression"].contains(&node.parent()?.kind());
            let mut site = Site { is_inner, ..self.write(node, assignment, target, value) };
            let keys = self.index(&mut site, &Access::or_name(code, target)?);
            self.wrap(site, node);
            self.wraps.extend(keys);
        }
        self.operands(value);
        Some(())
    }

    fn elements(&mut self, name: &str, list: Node<'c>) {
        for (slot, element) in syntax::elements(self.code, list) {
            let mut site = Site { name: self.tables.name(name), ..self.site(Role::Write, element, element) };
            match slot {
                Slot::Nth(index) => site.keys.push(Key::Fixed(index)),
                Slot::Key(key) => {
                    let indices = syntax::indices_in(self.code, key, list);
                    let keys = self.index(
                        &mut site,
                        &Access { name: name.into(), indices, half: None, prefixes: Vec::new() },
                    );
                    self.wraps.extend(keys);
                }
            }
            self.wrap(site, element);
        }
    }

    fn write(&self, node: Node, assignment: &Assignment, target: Node, value: Node) -> Site {
        let mut site = self.site(Role::Write, node, value);
        if assignment.is_compound {
            site.uses.extend(syntax::uses(self.code, target).iter().map(|name| self.tables.name(name)));
            site.made = Made::Computed;
        }
        site
    }

    /// Logs what a statement left in its target.
    fn write_after(&mut self, statement: Node, mut site: Site, target: Node<'c>) -> Option<()> {
        let access = Access::or_name(self.code, target).filter(|_| syntax::is_pure(self.code, target))?;
        let mut wraps = self.index(&mut site, &access);
        let site = self.add(site);
        wraps.insert(0, self.dialect.value(&self.scope(statement).frame, site, target.byte_range()));
        // The first wrap of a range is the outermost, and so its call would be made last.
        let earlier =
            self.wraps.iter().position(|wrap| wrap.range == statement.byte_range() && wrap.open.is_empty());
        let call =
            self.dialect.then(statement.byte_range(), &spliced(&self.code.text, target.byte_range(), &wraps));
        self.wraps.insert(earlier.unwrap_or(self.wraps.len()), call);
        Some(())
    }
}

/// Whether the compiler may need a declaration's value, as for an array's size.
fn is_constant(code: &Outline, declaration: Node, value: Node) -> bool {
    let modifiers = &code.text[declaration.start_byte()..value.start_byte()];
    let is_fixed =
        modifiers.split_whitespace().any(|word| ["const", "constexpr", "static", "final"].contains(&word));
    is_fixed && (modifiers.contains("constexpr") || !code.of(value).contains(['[', '(']))
}
