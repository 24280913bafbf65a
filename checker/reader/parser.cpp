// The grammar of terms and binders.
#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <utility>

#include "checker/language/operators.hpp"
#include "checker/reader/limits.hpp"
#include "checker/reader/syntax.hpp"

namespace advocate::reader {

using namespace language;

namespace {

Int numberIn(std::string digits, const Place& place) {
  std::erase(digits, '_');
  const char mark = digits.size() > 2 && digits[0] == '0' ? digits[1] : '0';
  const int base = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
  Int value = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, error] =
      std::from_chars(digits.data() + (base == 10 ? 0 : 2), last, value, base);
  if (end != last) throw Unsupported(place, "only whole numbers are in the claim language");
  if (error != std::errc()) throw Unsupported(place, "this number does not fit in 64 bits");
  return value;
}

SyntaxPtr node(Form form, const Place& place, std::vector<SyntaxPtr> parts = {},
               const std::string& text = "") {
  return makeSyntax({form, place, std::move(parts), text});
}

SyntaxPtr operationOn(Op op, const Place& place, std::vector<SyntaxPtr> parts,
                      bool boolean = false) {
  return makeSyntax({Form::operation, place, std::move(parts), "", op, boolean});
}

const Infix* infixAt(const Token& token) {
  const auto* found =
      std::ranges::find_if(infixes, [&](const Infix& infix) { return token.is(infix.symbol); });
  return found == infixes.end() ? nullptr : found;
}

/// A Pratt parser, as Lean's is, with Lean's rules for columns.
class Parser {
 public:
  explicit Parser(Cursor& cursor) : in_(cursor) {}

  SyntaxPtr term(int least = 0) {
    checkNesting(++depth_, in_.place());
    int level = precedence::atom;
    SyntaxPtr left = leading(least, level);
    while (SyntaxPtr longer = trailing(left, least, level)) left = std::move(longer);
    --depth_;
    return left;
  }

  std::vector<Binder> binders() {
    std::vector<Binder> all;
    while (atBinderName() || in_.peek().isAny({"(", "{", "⦃", "["})) {
      if (atBinderName()) {
        const Place place = in_.place();
        all.push_back({in_.next().text, node(Form::hole, place), place});
      } else if (in_.peek().is("[")) {
        all.push_back(instanceBinder());
      } else {
        bracketedBinder(all);
      }
    }
    return all;
  }

  SyntaxPtr alternatives(const Place& place, std::vector<SyntaxPtr> subjects) {
    Syntax match{Form::match, place, std::move(subjects)};
    const int outer = std::exchange(column_, in_.peek().column);
    do {
      const std::size_t first = match.alternatives.size();
      in_.expect("|");
      do match.alternatives.push_back({commaSeparated()});
      while (in_.accept("|"));
      in_.expect("=>");
      const SyntaxPtr body = term();
      for (std::size_t i = first; i < match.alternatives.size(); ++i)
        match.alternatives[i].body = body;
    } while (in_.peek().is("|") && in_.peek().column >= column_);
    column_ = outer;
    return makeSyntax(std::move(match));
  }

 private:
  [[nodiscard]] bool atBinderName(std::size_t ahead = 0) const {
    const Token& token = in_.peek(ahead);
    return token.is("_") || (token.isName() && token.text.find('.') == std::string::npos);
  }

  /// `|x|`, as against the `|` before a pattern.
  [[nodiscard]] bool atAbs() const {
    if (!in_.peek().is("|") || in_.peek(1).spaced) return false;
    std::size_t ahead = 1;
    while (in_.peek(ahead).kind != Token::Class::end && !in_.peek(ahead).isAny({"|", "=>"}))
      ++ahead;
    return in_.peek(ahead).is("|");
  }

  [[nodiscard]] bool atArgument() const {
    const Token& token = in_.peek();
    if (!token.spaced || token.column <= column_) return false;
    return token.isName() || token.kind == Token::Class::number ||
           token.isAny({"(", "[", "⟨", "↑", "¬", "!", "_", ".", "fun"}) || atAbs();
  }

  /// `(x : T) → …`.
  [[nodiscard]] bool atDependentArrow() const {
    if (!in_.peek().isAny({"(", "{", "⦃"}) || in_.peek().partner == 0) return false;
    if (!in_.peek(in_.peek().partner - in_.index() + 1).is("→")) return false;
    std::size_t ahead = 1;
    while (atBinderName(ahead)) ++ahead;
    return in_.peek(ahead).is(":");
  }

  SyntaxPtr leading(int least, int& level) {
    const Place place = in_.place();
    if (least <= precedence::arrow && atDependentArrow()) return dependentArrow();
    if (least <= precedence::lead && in_.peek().isAny({"∀", "∃", "if", "let", "match"})) {
      level = precedence::lead;
      const std::string& word = in_.next().text;
      if (word == "if") return condition(place);
      if (word == "let") return let(place);
      if (word == "match") return match(place);
      return quantifier(word == "∀" ? Op::forall : Op::exists);
    }
    if (in_.peek().is("-") && in_.peek(1).is("[")) in_.refuseConstruct("the notation `-[n+1]`");
    if (least <= precedence::minus && in_.accept("-")) {
      level = precedence::minus;
      return operationOn(Op::negate, place, {term(precedence::minus)});
    }
    if (in_.peek().isAny({"¬", "!"})) {
      const bool boolean = in_.next().is("!");
      return operationOn(Op::negation, place, {term(precedence::negated)}, boolean);
    }
    if (in_.accept("↑")) return node(Form::coercion, place, {term(precedence::atom)});
    if (in_.accept("fun")) return function(place);
    return in_.peek().isAny({"(", "[", "⟨"}) || atAbs() ? bracketed(place) : word(place);
  }

  SyntaxPtr word(const Place& place) {
    if (in_.accept("_")) return node(Form::hole, place);
    if (in_.peek().is(".") && in_.peek(1).isName() && in_.accept("."))
      return node(Form::constructor, place, {}, in_.next().text);
    if (in_.peek().isName()) return node(Form::name, place, {}, in_.next().text);
    if (in_.peek().kind != Token::Class::number) in_.refuse("a term");
    return makeSyntax(
        {.form = Form::number, .place = place, .value = numberIn(in_.next().text, place)});
  }

  /// Nothing, if the next token does not continue `left`.
  SyntaxPtr trailing(const SyntaxPtr& left, int least, int& level) {
    const Token& token = in_.peek();
    if (token.is(".") && !token.spaced && !in_.peek(1).spaced && level == precedence::atom)
      return fields(left);
    if (token.is("+") && !token.spaced && left->text == "ℕ") in_.refuseConstruct("`ℕ+`");
    if (token.is("!") && (infixAt(in_.peek(1)) != nullptr || in_.peek(1).isAny({")", ",", ":="})))
      in_.refuseConstruct("the factorial");
    if (token.is("[") && !token.spaced) in_.refuseConstruct("indexing, as in `l[i]` or `l[i]?`,");
    if (least <= precedence::lead && level == precedence::atom && atArgument()) {
      level = precedence::lead;
      std::vector<SyntaxPtr> parts = left->form == Form::apply ? left->parts : std::vector{left};
      while (atArgument()) parts.push_back(term(precedence::argument));
      return node(Form::apply, left->place, std::move(parts));
    }
    if (least <= precedence::product && level > precedence::product && in_.accept("×")) {
      level = precedence::product;
      return node(Form::product, left->place, {left, term(precedence::product)});
    }
    const Infix* infix = infixAt(token);
    if (infix == nullptr || infix->level < least || level < infix->left) return nullptr;
    in_.next();
    level = infix->level;
    return operationOn(infix->op, left->place, {left, term(infix->right)}, infix->boolean);
  }

  SyntaxPtr fields(SyntaxPtr subject) {
    if (in_.peek(1).is("{")) in_.refuse("a field");
    in_.next();
    if (!in_.peek().isName() && in_.peek().kind != Token::Class::number) in_.refuse("a field");
    const std::string& path = in_.next().text;
    const Place place = subject->place;
    for (std::size_t begin = 0; begin < path.size();) {
      const std::size_t end = std::min(path.find('.', begin), path.size());
      subject = node(Form::field, place, {subject}, path.substr(begin, end - begin));
      begin = end + 1;
    }
    return subject;
  }

  std::vector<SyntaxPtr> commaSeparated() {
    std::vector<SyntaxPtr> parts;
    do parts.push_back(term());
    while (in_.accept(",") && !in_.peek().isAny({"]", ")", "⟩"}));
    return parts;
  }

  SyntaxPtr bracketed(const Place& place) {
    const std::string& opening = in_.next().text;
    const int outer = std::exchange(column_, opening == "|" ? column_ : 0);
    std::vector<SyntaxPtr> parts;
    if (opening == "(" && in_.peek().isName() && in_.peek(1).is(":="))
      in_.refuseConstruct("a named argument, as in `(n := 3)`,");
    if (opening == "(" && in_.peek().is(")")) in_.refuseConstruct("`()`");
    if (!in_.peek().is("]")) parts = opening == "|" ? std::vector{term()} : commaSeparated();
    if (opening == "(" && parts.size() == 1 && in_.accept(":"))
      parts[0] = node(Form::ascription, place, {parts[0], term()});
    column_ = outer;
    in_.expect(opening == "(" ? ")" : opening == "[" ? "]" : opening == "⟨" ? "⟩" : "|");
    if (opening == "[") return operationOn(Op::list, place, std::move(parts));
    if (opening == "|") return operationOn(Op::abs, place, std::move(parts));
    if (opening == "⟨") return node(Form::anonymous, place, std::move(parts));
    for (; parts.size() > 1; parts.pop_back())
      parts.end()[-2] = operationOn(Op::pair, place, {parts.end()[-2], parts.back()});
    return parts.front();
  }

  [[noreturn]] void refuseBinder() const {
    if (in_.peek().isAny({"⟨", "("})) in_.refuseConstruct("a pattern as a binder");
    in_.refuse("a name");
  }

  void bracketedBinder(std::vector<Binder>& all) {
    const std::string& opening = in_.next().text;
    const bool doubled = opening == "{" && in_.accept("{");
    const int outer = std::exchange(column_, 0);
    const std::size_t first = all.size();
    do {
      if (!atBinderName()) refuseBinder();
      const Place place = in_.place();
      all.push_back({in_.next().text, nullptr, place, opening != "("});
    } while (atBinderName());
    const SyntaxPtr type = optionalType();
    for (std::size_t i = first; i < all.size(); ++i) all[i].type = type;
    column_ = outer;
    if (in_.peek().is(":="))
      in_.refuseConstruct("a default value for a binder, as in `(n : Nat := 3)`,");
    if (in_.peek().is(",")) in_.refuseConstruct("a pattern as a binder");
    in_.expect(opening == "(" ? ")" : opening == "{" ? "}" : "⦄");
    if (doubled) in_.expect("}");
  }

  Binder instanceBinder() {
    const Cursor start = in_;
    Cursor group = in_.skipGroup();
    group.next();
    const std::string className = classAt(group);
    if (!assumesNothing(className))
      start.refuseConstruct("an instance binder of a class other than `Decidable…`");
    std::vector<SyntaxPtr> names;
    for (const std::string& name : possiblyFreeNames(group))
      names.push_back(node(Form::name, start.place(), {}, name));
    Syntax binder{Form::decidable, start.place(), std::move(names), className};
    for (Cursor rest = group; !rest.done();)
      binder.boolean |= rest.next().isAny({"fun", "∀", "∃", "|"});
    return {"_", makeSyntax(std::move(binder)), start.place()};
  }

  SyntaxPtr optionalType() { return in_.accept(":") ? term() : node(Form::hole, in_.place()); }

  /// `x y : T`, or binders in brackets.
  std::vector<Binder> typedBinders() {
    const std::size_t start = in_.index();
    std::vector<Binder> all = binders();
    if (in_.index() == start || in_.peek().is("⟨")) refuseBinder();
    if (in_.index() == start + all.size() && in_.peek().is(":")) {
      const SyntaxPtr type = optionalType();
      for (Binder& binder : all) binder.type = type;
    }
    return all;
  }

  SyntaxPtr quantifier(Op op) {
    const bool bounded =
        atBinderName() && in_.peek(1).isAny({"<", "≤", ">", "≥", "≠", "∈", "∉", "⊆"});
    std::vector<Binder> all = typedBinders();
    SyntaxPtr bound;
    if (bounded) {
      Binder& binder = all.front();
      if (binder.name == "_") binder.name = "_✝";
      const Op relation = infixAt(in_.next())->op;
      bound = operationOn(relation, binder.place,
                          {node(Form::name, binder.place, {}, binder.name), term()});
    }
    if (!bounded && infixAt(in_.peek()) != nullptr)
      in_.refuseConstruct("a bound other than on one bare name, as in `∀ i < n`,");
    in_.expect(",");
    SyntaxPtr body = term();
    if (bounded)
      body = operationOn(op == Op::forall ? Op::implies : Op::conjunction, bound->place,
                         {bound, body});
    return quantified(op, all, body);
  }

  SyntaxPtr dependentArrow() {
    std::vector<Binder> all;
    bracketedBinder(all);
    in_.expect("→");
    return quantified(Op::forall, all, term());
  }

  SyntaxPtr function(const Place& place) {
    if (in_.peek().is("|")) return alternatives(place, {});
    std::vector<Binder> all = typedBinders();
    in_.expect("=>");
    SyntaxPtr body = term();
    for (; !all.empty(); all.pop_back())
      body = node(Form::function, all.back().place, {all.back().type, body}, all.back().name);
    return body;
  }

  SyntaxPtr condition(const Place& place) {
    std::string proof;
    if (in_.peek().is("let")) in_.refuseConstruct("`if let`");
    if (atBinderName() && in_.peek(1).is(":")) {
      proof = in_.next().text;
      in_.next();
    }
    std::vector<SyntaxPtr> parts{term()};
    for (const char* keyword : {"then", "else"}) {
      in_.expect(keyword);
      parts.push_back(term());
    }
    return node(Form::condition, place, std::move(parts), proof);
  }

  SyntaxPtr let(const Place& place) {
    const int outer = std::exchange(column_, place.column);
    if (in_.peek().text == "rec") in_.refuseConstruct("`let rec`");
    const bool named = atBinderName();
    const SyntaxPtr pattern = term(precedence::argument);
    if (!in_.peek().isAny({":", ":="}))
      throw Unsupported(place, "a function in a `let` is outside the claim language; use a `def`");
    const SyntaxPtr type = optionalType();
    in_.expect(":=");
    SyntaxPtr value = term();
    column_ = outer;
    if (!in_.accept(";") && !in_.startsLine()) in_.refuse("`;` or a new line");
    const SyntaxPtr body = term();
    if (named)
      return node(Form::let, place, {type, value, body},
                  pattern->text.empty() ? "_" : pattern->text);
    if (type->form != Form::hole) value = node(Form::ascription, value->place, {value, type});
    return makeSyntax({.form = Form::match,
                       .place = place,
                       .parts = {value},
                       .alternatives = {{{pattern}, body}}});
  }

  SyntaxPtr match(const Place& place) {
    std::vector<SyntaxPtr> subjects = commaSeparated();
    if (in_.peek().is(":")) in_.refuseConstruct("a `match` that names its equation");
    in_.expect("with");
    return alternatives(place, std::move(subjects));
  }

  Cursor& in_;
  int column_ = 0;  ///< An argument must start to the right of this.
  int depth_ = 0;
};

}  // namespace

SyntaxPtr parseTerm(Cursor& cursor) { return Parser(cursor).term(); }
SyntaxPtr parseEquations(Cursor& cursor) { return Parser(cursor).alternatives(cursor.place(), {}); }
std::vector<Binder> parseBinders(Cursor& cursor) { return Parser(cursor).binders(); }

void checkNesting(int depth, const Place& place) {
  if (depth > limits::nesting)
    throw Unsupported(
        place, fmt::format("the nesting is deeper than the limit of {} levels", limits::nesting));
}

SyntaxPtr makeSyntax(Syntax syntax) {
  const auto contain = [&](const SyntaxPtr& part) {
    syntax.depth = std::max(syntax.depth, part->depth + 1);
  };
  std::ranges::for_each(syntax.parts, contain);
  for (const Alternative& alternative : syntax.alternatives) {
    std::ranges::for_each(alternative.patterns, contain);
    contain(alternative.body);
  }
  checkNesting(syntax.depth, syntax.place);
  return std::make_shared<const Syntax>(std::move(syntax));
}

SyntaxPtr quantified(Op quantifier, const std::vector<Binder>& binders, SyntaxPtr body) {
  std::for_each(binders.rbegin(), binders.rend(), [&](const Binder& binder) {
    body =
        makeSyntax({Form::quantifier, binder.place, {binder.type, body}, binder.name, quantifier});
  });
  return body;
}

}  // namespace advocate::reader
