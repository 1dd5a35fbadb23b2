//! What a Fluent file's messages need.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, Default)]
struct Needs {
    arguments: BTreeSet<String>,
    /// The messages that it has in it.
    references: BTreeSet<String>,
    /// The names of its variants, but for plurals.
    choices: BTreeSet<String>,
    has_a_choice: bool,
}

#[derive(Debug)]
pub struct Messages(BTreeMap<String, Needs>);

impl Messages {
    pub fn parse(text: &str) -> Result<Self, String> {
        let file = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
            let line = text[errors[0].pos.start..].lines().next().unwrap_or_default();
            format!("{} at {line:?}", errors[0])
        })?;
        let mut messages = BTreeMap::new();
        for entry in &file.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut needs) = (message.id.name, Needs::default());
            needs.add_pattern(message.value.as_ref().ok_or(format!("{id} has no words"))?);
            if messages.insert(id.to_owned(), needs).is_some() {
                return Err(format!("{id} is there twice"));
            }
        }
        Ok(Self(messages))
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn refer_to(&self, id: &str) -> bool {
        self.0.values().any(|needs| needs.references.contains(id))
    }

    pub fn choices_of(&self, id: &str) -> &BTreeSet<String> {
        &self.0[id].choices
    }

    pub fn has_a_choice(&self, id: &str) -> bool {
        self.0[id].has_a_choice
    }

    /// With those of the messages in it. `None` if it or one of those is missing.
    pub fn arguments_of(&self, id: &str) -> Option<BTreeSet<String>> {
        let needs = self.0.get(id)?;
        let mut arguments = needs.arguments.clone();
        for inner in &needs.references {
            arguments.extend(self.arguments_of(inner)?);
        }
        Some(arguments)
    }
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                self.has_a_choice = true;
                for variant in variants {
                    self.add_pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key {
                        self.choices.extend((!PLURALS.contains(&name)).then(|| name.to_owned()));
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()])
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
