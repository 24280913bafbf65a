#include "checker/language/recognise.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/general.hpp"
#include "checker/language/text.hpp"
#include "checker/language/validate.hpp"

namespace advocate::language {
namespace {

bool isOpaque(const Type& type) { return type.kind == Kind::opaque; }

// A game's own types flow from its names and from the players, through variables and helpers, each
// of which is copied for the types that it is given.
class Recogniser {
 public:
  explicit Recogniser(Recognition how) : how_(how) {}

  TermPtr rewrite(const TermPtr& term) {
    if (++size_ > maxClaimSize)
      throw Unsupported(term->place, "the statement is too large for any engine but `enumerate`");
    if (term->op == Op::variable) {
      const auto retyped = retyped_.find(term->variable.get());
      return retyped == retyped_.end() ? term : mentionOf(retyped->second, term->place);
    }
    const auto copy = std::make_shared<Term>(*term);
    copy->text = filled(term->text, [&](const Variable& variable) {
      return retyped_.contains(&variable) ? textOf(*mentionOf(retyped_[&variable], {})) : nullptr;
    });
    for (TermPtr& arg : copy->args) {
      if (term->variable && &arg == &copy->args.back())
        copy->variable = retype(term->variable, typeOfBound(*copy));
      arg = rewrite(arg);
    }
    const Builtin* builtin = term->op == Op::call ? term->helper->builtin : term->builtin;
    if (builtin != nullptr && takes(*builtin, copy->args)) {
      Term named = *applicationOf(*builtin, copy->args, term->place);
      named.text = copy->text;
      return std::make_shared<Term>(std::move(named));
    }
    if (term->op == Op::call) {
      call(*term, *copy);
    } else if (term->op != Op::recurse) {
      fit(*copy);
    }
    return copy;
  }

 private:
  [[nodiscard]] Type typeOfBound(const Term& binder) const {
    const Type& type = binder.variable->type;
    if (binder.op == Op::let) return binder.args[0]->type;
    const bool isMover =
        type.kind == Kind::function && type.named != nullptr && type.named->game != nullptr;
    return how_.hasPlayers && isQuantifier(binder) && isMover ? Type{Kind::opaque, {}, type.named}
                                                              : type;
  }

  VariablePtr retype(const VariablePtr& variable, const Type& type) {
    retyped_.erase(variable.get());
    if (type == variable->type) return variable;
    return retyped_[variable.get()] = std::make_shared<const Variable>(
               Variable{variable->name, type, variable->place, variable->inLean});
  }

  [[nodiscard]] bool takes(const Builtin& builtin, const std::vector<TermPtr>& args) const {
    const bool isOfPlay =
        isOpaque(builtin.result) || std::ranges::any_of(builtin.parameters, isOpaque);
    return builtin.isCovered() && (isOfPlay ? how_.hasPlayers : !how_.keepsText) &&
           std::ranges::equal(args, builtin.parameters, {}, &Term::type);
  }

  // Any other change of type leaves the term ill formed, and `validate` refuses it.
  static void fit(Term& term) {
    term.builtin = nullptr;
    if (is(term, General::apply) && term.args[0]->type.kind == Kind::set) {
      term.op = Op::member;
      std::swap(term.args[0], term.args[1]);
    } else if (term.op == Op::general) {
      term.type = typeOfGeneral(term).value_or(term.type);
    } else if (term.op == Op::let || term.op == Op::ifThenElse || term.op == Op::match) {
      term.type = term.args.back()->type;
    } else if (std::ranges::any_of(term.args, isOpaque, &Term::type)) {
      throw Unsupported(term.place, "no built-in name does this with a play");
    }
  }

  void call(const Term& written, Term& made) {
    const Helper& helper = *written.helper;
    if (helper.isOfGame && how_.isWhatIf) {
      throw Unsupported(written.place,
                        fmt::format("`{}` follows the default rules here", helper.shortName));
    }
    for (const auto& [original, copy] : helpers_) {
      if (original != &helper ||
          !std::ranges::equal(made.args, copy->parameters, {}, &Term::type, &Variable::type))
        continue;
      // A pointer back to one that is still being made must not own it.
      made.helper =
          copy->body ? copy : std::shared_ptr<const Helper>(std::shared_ptr<void>(), copy.get());
      if (copy->body) made.type = copy->body->type;
      return;
    }
    const auto copy = std::make_shared<Helper>(helper);
    copy->body.reset();
    helpers_.emplace_back(&helper, copy);
    auto outside = std::exchange(retyped_, {});
    for (std::size_t i = 0; i < made.args.size(); ++i)
      copy->parameters[i] = retype(helper.parameters[i], made.args[i]->type);
    copy->body = rewrite(helper.body);
    retyped_ = std::move(outside);
    made.helper = copy;
    made.type = copy->body->type;
  }

  Recognition how_;
  std::map<const Variable*, VariablePtr> retyped_;
  std::vector<std::pair<const Helper*, std::shared_ptr<Helper>>> helpers_;
  Int size_ = 0;
};

}  // namespace

bool isOfFragment(const Term& term) try {
  validate(term);
  return !hasGameText(term);
} catch (const Unsupported&) {
  return false;
}

bool hasGameText(const Term& term) {
  return anyUnfolded(term,
                     [](const Term& part) { return part.op == Op::call && part.helper->isOfGame; });
}

TermPtr recognise(const TermPtr& term, Recognition how) {
  // The built-in reader has put in the names itself.
  if (isOfFragment(*term) ||
      anyUnfolded(*term, [](const Term& part) { return part.op == Op::builtin; }))
    return term;
  TermPtr made = Recogniser(how).rewrite(term);
  validate(*made, Dialect::general);
  return made;
}

}  // namespace advocate::language
