#include "tests/unit/made_up/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace advocate::made_up {
namespace {

std::string typeOf(Sort sort) {
  static const std::map<Sort, std::string> names{
      {Sort::index, "Nat"},       {Sort::integer, "Int"},      {Sort::prop, "Prop"},
      {Sort::face, "Wall"},       {Sort::numbers, "List Nat"}, {Sort::moves, "List (Option Point)"},
      {Sort::region, "Set Point"}};
  return names.at(sort);
}

Phrase numeral(Int value, const char* type) {
  return {fmt::format("({} : {})", value, type), [value](Scene&) { return number(value); }};
}

Datum valueWith(Scene& scene, std::size_t slot, Datum value, const Phrase& body) {
  std::swap(scene.variables[slot], value);
  Datum result = body.value(scene);
  std::swap(scene.variables[slot], value);
  return result;
}

// Every value is tried, even once the answer is known, since each counts towards the rounds.
Datum overValues(Scene& scene, bool forall, std::size_t slot, const std::vector<Int>& values,
                 const Phrase& body) {
  const auto trues = std::ranges::count_if(
      values, [&](Int value) { return valueWith(scene, slot, number(value), body).number != 0; });
  return number(forall ? trues == std::ssize(values) : trues > 0);
}

std::vector<Int> between(Int low, Int high) {
  std::vector<Int> values;
  for (Int value = low; value <= high; ++value) values.push_back(value);
  return values;
}

}  // namespace

Phrase mention(const std::string& name, std::size_t slot) {
  return {name, [slot](Scene& scene) { return scene.variables[slot]; }};
}

PhraseMaker::Binder PhraseMaker::bind(Sort sort) {
  Binder binder{fmt::format("v{}", claim_.slots), claim_.slots};
  ++claim_.slots;
  offer(sort, mention(binder.name, binder.slot));
  return binder;
}

Phrase PhraseMaker::term(Sort sort, int depth) {
  if (sort == Sort::prop) return formula(std::max(depth - 1, 0), 0);
  if (sort == Sort::count) claim_.mayBeUnproved = claim_.mayBeUnproved || hasPlay();
  if (depth > 0 && !helpers_.empty() && random_.chance(60)) {
    const Helper& helper = *random_.among(helpers_);
    if (helper.sort == sort) return call(helper, depth);
  }
  // The newest variable is the likeliest.
  const Int eagerness = sort == Sort::integer ? 40 : 60;
  const auto picked = std::find_if(scope_.rbegin(), scope_.rend(), [&](const auto& entry) {
    return entry.first == sort && random_.chance(eagerness);
  });
  if (picked != scope_.rend()) return picked->second;
  if (sort == Sort::index && (depth <= 0 || random_.chance(40)))
    return numeral(random_.between(0, 3), "Nat");
  if (sort == Sort::integer && (depth < 0 || random_.chance(15)))
    return numeral(random_.between(-1, 3), "Int");
  if (sort == Sort::integer && depth > 0 && random_.chance(10)) return matching(sort, depth);
  return applied(sort, depth);
}

// Once the depth is spent, only forms whose arguments are of simpler sorts are taken.
Phrase PhraseMaker::applied(Sort sort, int depth) {
  const auto simplicity = [](char letter) { return std::string_view("TNZSPWMLI").find(letter); };
  const char family = "wbpds"[static_cast<int>(claim_.family)];
  std::vector<const Form*> simple;
  std::vector<const Form*> all;
  for (const Form& form : allForms()) {
    if (form.sort != sort || form.families.find(family) == std::string_view::npos) continue;
    bool simpler = true;
    for (std::size_t i = 0; i < form.pattern.size(); ++i) {
      if (form.pattern[i] != '$') continue;
      simpler = simpler && simplicity(form.pattern[i + 1]) > simplicity(static_cast<char>(sort));
    }
    all.insert(all.end(), form.weight, &form);
    if (simpler) simple.insert(simple.end(), form.weight, &form);
  }
  const Form& form = *random_.among(depth > 0 || simple.empty() ? all : simple);
  std::string text;
  std::vector<Phrase> args;
  for (std::size_t i = 0; i < form.pattern.size(); ++i) {
    if (form.pattern[i] != '$') {
      text += form.pattern[i];
      continue;
    }
    const auto inner = static_cast<Sort>(form.pattern[++i]);
    args.push_back(term(inner, sort == Sort::prop ? depth : depth - 1));
    text += args.back().text;
  }
  return {"(" + text + ")", [&form, args](Scene& scene) {
            std::vector<Datum> values;
            values.reserve(args.size());
            for (const Phrase& arg : args) values.push_back(arg.value(scene));
            return form.apply(scene, values);
          }};
}

Datum PhraseMaker::run(const Helper& helper, Scene& scene, const std::vector<Datum>& args) {
  std::vector<Datum> values = args;
  const bool recurs = helper.step && values.back().number-- > 0;
  const auto exchange = [&] {
    for (std::size_t i = 0; i < values.size(); ++i)
      std::swap(scene.variables[helper.parameters[i].second.slot], values[i]);
  };
  exchange();
  Datum result = (recurs ? *helper.step : helper.body).value(scene);
  exchange();
  return result;
}

// A proposition is unfolded, so that an argument counts only where it is used. Its arguments are
// therefore made without a look at the play.
Phrase PhraseMaker::call(const Helper& helper, int depth) {
  const Family family = claim_.family;
  const auto helpers = helpers_;
  const auto scope = scope_;
  if (helper.sort == Sort::prop && hasPlay()) {
    claim_.family = Family::data;
    helpers_.clear();
    std::erase_if(scope_, [](const auto& entry) { return entry.second.text.starts_with('('); });
  }
  std::string text = "(" + helper.head;
  std::vector<Phrase> args;
  for (const auto& [sort, binder] : helper.parameters) {
    args.push_back(term(sort, depth - 1));
    text += " " + args.back().text;
  }
  claim_.family = family;
  helpers_ = helpers;
  scope_ = scope;
  const auto owner = *std::ranges::find(helpers_, &helper, &std::shared_ptr<Helper>::get);
  return {text + ")", [owner, args](Scene& scene) {
            std::vector<Datum> values;
            values.reserve(args.size());
            for (const Phrase& arg : args) values.push_back(arg.value(scene));
            return run(*owner, scene, values);
          }};
}

std::string PhraseMaker::helper() {
  using enum Sort;
  const std::map<Family, std::vector<Sort>> extras{{Family::walls, {moves, moves}},
                                                   {Family::burns, {moves, region}},
                                                   {Family::path, {integer}},
                                                   {Family::data, {numbers, integer}},
                                                   {Family::sets, {region, face}}};
  const auto made = std::make_shared<Helper>();
  made->sort = random_.among(std::array{integer, integer, integer, prop, numbers});
  if (claim_.family == Family::sets && random_.chance(50))
    made->sort = random_.chance(70) ? face : region;
  const std::string name = fmt::format("f{}", helpers_.size());
  const std::string player = claim_.family == Family::path ? "x" : "D";
  made->head = hasPlay() ? name + " " + player : name;
  std::string text = "noncomputable def " + name;
  if (hasPlay()) text += player == "x" ? " (x : Nat → Int)" : " (D : DevilStrategy)";

  const auto outer = std::exchange(scope_, {});
  std::string passed;
  for (Int count = random_.between(1, 2); count > 0; --count) {
    const bool plain = made->sort == prop || random_.chance(50);
    const Sort sort = plain ? random_.among(std::array{index, numbers, numbers})
                            : random_.among(extras.at(claim_.family));
    const Binder binder = bind(sort);
    made->parameters.emplace_back(sort, binder);
    text += fmt::format(" ({} : {})", binder.name, typeOf(sort));
  }
  made->body = made->sort == prop ? formula(1, 0) : term(made->sort, 2);
  if (made->sort == prop || random_.chance(60)) {
    // Under ↔ the body's quantifiers stay where they are.
    text += fmt::format(
        made->sort == prop ? fmt::runtime(" : {} := {} ↔ True\n") : fmt::runtime(" : {} := {}\n"),
        typeOf(made->sort), made->body.text);
  } else {
    const Binder depth = bind(index);
    std::vector<Phrase> args;
    for (const auto& [sort, binder] : made->parameters) {
      args.push_back(random_.chance(60) ? mention(binder.name, binder.slot) : term(sort, 0));
      passed += " " + args.back().text;
    }
    args.push_back(mention(depth.name, depth.slot));
    made->parameters.emplace_back(index, depth);
    offer(made->sort, {fmt::format("({}{} {})", made->head, passed, depth.name),
                       [self = made.get(), args](Scene& scene) {
                         std::vector<Datum> values;
                         values.reserve(args.size());
                         for (const Phrase& arg : args) values.push_back(arg.value(scene));
                         return run(*self, scene, values);
                       }});
    made->step = applied(made->sort, 1);
    text += fmt::format(" : Nat → {}\n  | 0 => {}\n  | {} + 1 => {}\n", typeOf(made->sort),
                        made->body.text, depth.name, made->step->text);
  }
  scope_ = outer;
  helpers_.push_back(made);
  return text;
}

// Only the branch that is taken needs its rounds.
Phrase PhraseMaker::matching(Sort sort, int depth) {
  claim_.mayBeUnproved = claim_.mayBeUnproved || hasPlay();
  const bool onList = random_.chance(50);
  const Phrase subject = term(onList ? Sort::numbers : Sort::integer, depth - 1);
  const Phrase first = term(sort, depth - 1);
  if (!onList) {
    const Phrase other = term(sort, depth - 1);
    return {fmt::format("((match {} with | 1 => {} | _ => {}) : {})", subject.text, first.text,
                        other.text, typeOf(sort)),
            [=](Scene& s) { return (subject.value(s).number == 1 ? first : other).value(s); }};
  }
  const Binder head = bind(Sort::index);
  const Phrase other = term(sort, depth - 1);
  scope_.pop_back();
  return {fmt::format("((match {} with | [] => {} | {} :: _ => {}) : {})", subject.text, first.text,
                      head.name, other.text, typeOf(sort)),
          [=](Scene& s) {
            const std::vector<Int> list = subject.value(s).numbers;
            return list.empty() ? first.value(s) : valueWith(s, head.slot, number(list[0]), other);
          }};
}

Phrase PhraseMaker::formula(int depth, int sign) {
  if (depth > 0 && random_.chance(35)) return connected(depth, sign);
  if (depth > 0 && random_.chance(55)) return quantified(depth, sign);
  if (!helpers_.empty() && random_.chance(50)) {
    const Helper& helper = *random_.among(helpers_);
    if (helper.sort == Sort::prop) return call(helper, 1);
    if (helper.sort == Sort::integer) {  // One helper, on two lots of arguments.
      const Phrase left = call(helper, 1);
      const Phrase right = call(helper, 1);
      return {fmt::format("({} < {})", left.text, right.text),
              [=](Scene& s) { return number(left.value(s).number < right.value(s).number); }};
    }
  }
  return applied(Sort::prop, random_.chance(50) ? 1 : 0);
}

Phrase PhraseMaker::connected(int depth, int sign) {
  struct Connective {
    const char* text;
    int left;  // The sign of each side.
    int right;
    std::array<bool, 4> table;
  };
  static constexpr std::array<Connective, 6> connectives{{{"∧", 1, 1, {false, false, false, true}},
                                                          {"∨", 1, 1, {false, true, true, true}},
                                                          {"∨", 1, 1, {false, true, true, true}},
                                                          {"∨ ¬", 1, -1, {true, false, true, true}},
                                                          {"→", -1, 1, {true, true, false, true}},
                                                          {"↔", 0, 0, {true, false, false, true}}}};
  const Connective& by = random_.among(connectives);
  const Phrase left = formula(depth - 1, sign * by.left);
  const Phrase right = formula(depth - 1, sign * by.right);
  return {fmt::format("({} {} {})", left.text, by.text, right.text), [=](Scene& s) {
            return number(by.table[2 * left.value(s).number + right.value(s).number]);
          }};
}

// A quantifier that moves to the front counts its rounds in another way, so in a claim about plays
// it is kept in its place by ↔.
Phrase PhraseMaker::quantified(int depth, int sign) {
  const bool forall = random_.chance(50);
  const Int kind = random_.between(0, 9);
  const bool couldMove = sign == (forall ? 1 : -1);
  const bool moves = couldMove && !hasPlay() && kind < 7 && random_.chance(50);
  claim_.mayBeUnproved = claim_.mayBeUnproved || moves;
  Phrase phrase;
  if (kind < 7) {
    phrase = (this->*(kind < 5 ? &PhraseMaker::overWindow : &PhraseMaker::overList))(
        forall, depth, moves ? sign : 0);
  } else {
    phrase = kind < 9 ? throughAnother(forall, depth) : overAllIntegers(forall, depth);
  }
  if (couldMove && !moves) phrase.text = "(" + phrase.text + " ↔ True)";
  return phrase;
}

// The body is `… ∨ False`, so that none of its own conditions narrows the range.
Phrase PhraseMaker::overWindow(bool forall, int depth, int sign) {
  const Int kind = random_.between(0, sign == 0 ? 4 : 2);
  const Sort sort = kind == 4 ? Sort::integer : Sort::index;
  const Phrase base = term(kind == 3 ? Sort::count : sort, 1);
  const Phrase top = kind == 2 ? term(Sort::index, 1) : base;
  const Int width = kind == 1 || kind == 4 ? random_.between(0, 3) : 0;
  const bool fromZero = kind == 0 || kind == 3;
  const Binder v = bind(sort);
  const Phrase body = formula(depth - 1, sign);
  scope_.pop_back();
  const char* then = forall ? "→" : "∧";
  const std::string from = fromZero ? "" : fmt::format("{} < {} {} ", base.text, v.name, then);
  return {fmt::format("({} {} : {}, {}{} ≤ {} + {} {} ({} ∨ False))", forall ? "∀" : "∃", v.name,
                      typeOf(sort), from, v.name, top.text, width, then, body.text),
          [=](Scene& s) {
            const Int low = fromZero ? 0 : base.value(s).number + 1;
            Int high = top.value(s).number + width;
            if (sign != 0) high = std::min(high, s.capOfMoved);
            return overValues(s, forall, v.slot, between(low, high), body);
          }};
}

Phrase PhraseMaker::overList(bool forall, int depth, int sign) {
  const Phrase list = term(Sort::numbers, 1);
  const Int limit = random_.chance(30) ? 2 : 1'000;
  claim_.mayBeUnproved = claim_.mayBeUnproved || hasPlay();
  const Binder v = bind(Sort::index);
  const Phrase body = formula(depth - 1, sign);
  scope_.pop_back();
  const std::string guard = limit > 2 ? "" : fmt::format("{} < 2 {} ", v.name, forall ? "→" : "∧");
  return {fmt::format("({} {} ∈ {}, {}({} ∨ False))", forall ? "∀" : "∃", v.name, list.text, guard,
                      body.text),
          [=](Scene& s) {
            std::vector<Int> entries = list.value(s).numbers;
            std::erase_if(entries,
                          [&](Int e) { return e >= limit || (sign != 0 && e > s.capOfMoved); });
            return overValues(s, forall, v.slot, entries, body);
          }};
}

// `∃ a, … ∧ ∃ b, a < b ∧ b ≤ top ∧ …`, in which a has no limit of its own.
Phrase PhraseMaker::throughAnother(bool forall, int depth) {
  const Phrase top = term(random_.chance(50) ? Sort::count : Sort::index, 1);
  const Binder a = bind(Sort::index);
  const Phrase first = formula(0, 0);
  const Binder b = bind(Sort::index);
  const Phrase second = formula(depth - 1, 0);
  scope_.resize(scope_.size() - 2);
  const Phrase rest{"", [=](Scene& s) {
                      const bool premise = first.value(s).number != 0;
                      const Int low = s.variables[a.slot].number + 1;
                      const std::vector<Int> above = between(low, top.value(s).number);
                      const bool inner = overValues(s, forall, b.slot, above, second).number != 0;
                      return number(forall ? !premise || inner : premise && inner);
                    }};
  return {fmt::format("({0} {2} : Nat, ({4} ∨ False) {1} {0} {3} : Nat, {2} < {3} {1} {3} ≤ {6} "
                      "{1} ({5} ∨ False))",
                      forall ? "∀" : "∃", forall ? "→" : "∧", a.name, b.name, first.text,
                      second.text, top.text),
          [=](Scene& s) {
            return overValues(s, forall, a.slot, between(0, top.value(s).number - 1), rest);
          }};
}

Phrase PhraseMaker::overAllIntegers(bool forall, int depth) {
  claim_.mayBeUnproved = claim_.mayBeUnproved || hasPlay();
  const Phrase atOne = formula(depth - 1, 0);
  const Phrase elsewhere = formula(0, 0);
  return {fmt::format("({} any : Int, match any with | 7 => {} | _ => {})", forall ? "∀" : "∃",
                      atOne.text, elsewhere.text),
          [=](Scene& s) {
            const Int trues = atOne.value(s).number + elsewhere.value(s).number;
            return number(trues >= (forall ? 2 : 1));
          }};
}

}  // namespace advocate::made_up
