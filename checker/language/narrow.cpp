#include "checker/language/narrow.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/print.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/language/text.hpp"
#include "checker/language/validate.hpp"

namespace advocate::language {
namespace {

using Terms = std::vector<TermPtr>;

bool hasRecursion(const TermPtr& term) {
  return anySubterm(*term, [](const Term& part) { return part.op == Op::recurse; });
}

class Narrower {
 public:
  explicit Narrower(bool keepsGames) : keepsGames_(keepsGames) {}

  TermPtr narrow(const TermPtr& term) {
    if (++size_ > maxClaimSize || depth_ >= maxClaimDepth) throw Exhausted{term->place};
    const Restored deeper(depth_, depth_ + 1);
    TermPtr result = narrowNode(term);
    if ((!term->text && !term->isGuard) || result->op == Op::variable) return result;
    const auto named = std::make_shared<Term>(*result);
    named->isGuard = term->isGuard;
    named->text = filled(term->text, [&](const Variable& variable) {
      return variables_.contains(&variable) ? textOf(*mentionOf(variables_[&variable], {}))
                                            : nullptr;
    });
    return named;
  }

  // Unlike a refusal, this is never answered by trying another way.
  struct Exhausted {
    Place place;
  };

 private:
  template <class Thing>
  class Restored {
   public:
    Restored(Thing& thing, Thing now)
        : thing_(thing), before_(std::exchange(thing, std::move(now))) {}
    ~Restored() { thing_ = std::move(before_); }
    Restored(const Restored&) = delete;
    Restored& operator=(const Restored&) = delete;

   private:
    Thing& thing_;
    Thing before_;
  };

  // The helper whose body is being narrowed. Its arguments that are functions or finsets are
  // written into the body, and the variables that those mention are further parameters.
  struct Instance {
    std::vector<bool> isPassed;
    Terms captured;
  };

  [[noreturn]] static void refuse(const Term& term) {
    constexpr std::size_t longest = 60;
    const std::string text = show(term);
    throw Unsupported(term.place,
                      fmt::format("only `enumerate` can run {}",
                                  text.size() > longest ? "a part of this" : "`" + text + "`"));
  }

  // Null if it has no such form.
  TermPtr attempt(const TermPtr& term) {
    try {
      return narrow(term);
    } catch (const Unsupported&) {
      if (isData(term->type) || isTruth(term->type)) throw;
      return nullptr;
    }
  }

  TermPtr narrowNode(const TermPtr& term) {
    if (term->op == Op::variable) {
      const auto retyped = variables_.find(term->variable.get());
      if (retyped != variables_.end()) return mentionOf(retyped->second, term->place);
    }
    if (term->op == Op::call) return call(term);
    if (term->op == Op::recurse) return recurse(*term);
    if (is(*term, General::apply)) return apply(*term, term->args[0]);
    if (is(*term, General::power)) return power(*term);
    if (term->op == Op::member && term->args[1]->type.kind == Kind::finset)
      return member(term->args[0], term->args[1]);
    if (term->op == Op::general) refuse(*term);
    if (term->op == Op::let) {
      const TermPtr value = attempt(term->args[0]);
      if (!value || value->op == Op::variable) return narrow(unfoldOnce(*term));
      return bind(*term, value->type, {value});
    }
    if (isQuantifier(*term)) {
      const Type& type = term->variable->type;
      const bool isMover =
          type.kind == Kind::function && type.named != nullptr && type.named->game != nullptr;
      return bind(*term, isMover ? Type{Kind::opaque, {}, type.named} : type, {});
    }
    const auto copy = std::make_shared<Term>(*term);
    for (TermPtr& arg : copy->args) arg = narrow(arg);
    if (term->builtin != nullptr && takes(*term->builtin, copy->args))
      return applicationOf(*term->builtin, copy->args, term->place);
    if (term->op != Op::builtin) copy->builtin = nullptr;
    if (term->op == Op::ifThenElse || term->op == Op::match) copy->type = copy->args.back()->type;
    if (copy->type.kind == Kind::function || copy->type.kind == Kind::finset) refuse(*term);
    return copy;
  }

  static bool takes(const Builtin& builtin, const Terms& args) {
    return builtin.isCovered() &&
           std::ranges::equal(args, builtin.parameters, [](const TermPtr& arg, const Type& type) {
             return arg && arg->type == type;
           });
  }

  VariablePtr retype(const VariablePtr& variable, const Type& type,
                     std::map<const Variable*, VariablePtr>& scope) {
    return scope[variable.get()] = std::make_shared<const Variable>(
               Variable{variable->name, type, variable->place, variable->inLean});
  }

  TermPtr bind(const Term& binder, const Type& type, Terms args) {
    const Restored inner(variables_, variables_);
    const auto copy = std::make_shared<Term>(binder);
    copy->variable = retype(binder.variable, type, variables_);
    args.push_back(narrow(binder.args.back()));
    copy->type = args.back()->type;
    copy->args = std::move(args);
    return copy;
  }

  [[nodiscard]] TermPtr unfold(const Term& term) const {
    if (term.op == Op::call && term.helper->isOfGame && keepsGames_) refuseRules(term);
    TermPtr unfolded = unfoldOnce(term);
    if (!unfolded) refuse(term);
    return unfolded;
  }

  [[noreturn]] static void refuseRules(const Term& call) {
    throw Unsupported(call.place,
                      fmt::format("`{}` follows the default rules here", call.helper->shortName));
  }

  static TermPtr letOf(const VariablePtr& variable, const TermPtr& value, const TermPtr& body,
                       const Place& place) {
    return std::make_shared<Term>(Term{Op::let, body->type, {value, body}, place, 0, variable});
  }

  TermPtr apply(const Term& application, const TermPtr& function) {
    const TermPtr& argument = application.args[1];
    if (is(*function, General::lambda))
      return narrow(letOf(function->variable, argument, function->args[0], function->place));
    const auto applied = [&](const TermPtr& other) {
      const auto copy = std::make_shared<Term>(application);
      copy->args[0] = other;
      copy->text.reset();
      return copy;
    };
    if (const TermPtr narrowed = attempt(function)) {
      const Terms args{narrowed, narrow(argument)};
      if (narrowed->type.kind == Kind::set) return propositionOf(Op::member, {args[1], args[0]});
      if (application.builtin == nullptr || !takes(*application.builtin, args)) refuse(application);
      return applicationOf(*application.builtin, args, application.place);
    }
    return narrow(throughHead(function, applied));
  }

  // A use of a function or of a finset, moved one step towards where that is written down.
  TermPtr throughHead(const TermPtr& term, const std::function<TermPtr(const TermPtr&)>& use) {
    if (is(*term, General::apply)) {
      if (is(*term->args[0], General::lambda))
        return use(instantiate(*term->args[0], term->args[1]));
      return throughHead(term->args[0], [&](const TermPtr& function) {
        const auto copy = std::make_shared<Term>(*term);
        copy->args[0] = function;
        return use(copy);
      });
    }
    if (term->op != Op::ifThenElse && term->op != Op::match) return use(unfold(*term));
    const auto choice = std::make_shared<Term>(*substitute(term, {}));
    for (TermPtr& branch : std::span(choice->args).subspan(1)) branch = use(branch);
    choice->type = choice->args.back()->type;
    choice->text.reset();
    return choice;
  }

  TermPtr member(const TermPtr& element, const TermPtr& finset) {
    const auto in = [&](const TermPtr& other) {
      return propositionOf(Op::member, {element, other});
    };
    const Terms& args = finset->args;
    if (is(*finset, General::collect))
      return narrow(letOf(finset->variable, element, args[0], finset->place));
    if (is(*finset, General::toFinset)) return narrow(in(args[0]));
    if (is(*finset, General::unite))
      return narrow(propositionOf(Op::disjunction, {in(args[0]), in(args[1])}));
    if (!is(*finset, General::image) && !is(*finset, General::biUnion))
      return narrow(throughHead(finset, in));
    const auto source = std::make_shared<const Variable>(*finset->variable);
    const TermPtr mention = mentionOf(source, finset->place);
    const TermPtr made = instantiate(*finset, mention);
    const TermPtr gives =
        is(*finset, General::image) ? propositionOf(Op::equal, {made, element}) : in(made);
    const TermPtr both =
        propositionOf(Op::conjunction, {propositionOf(Op::member, {mention, args[0]}), gives});
    return narrow(
        std::make_shared<Term>(Term{Op::exists, {Kind::prop}, {both}, finset->place, 0, source}));
  }

  TermPtr power(const Term& term) {
    constexpr Int highest = 62;
    const TermPtr base = narrow(term.args[0]);
    const Term& exponent = *term.args[1];
    if (exponent.op != Op::literal || exponent.value > highest) refuse(term);
    const auto factor = std::make_shared<const Variable>(Variable{"t", base->type, term.place});
    TermPtr product = literalOf(base->type.kind, 1, term.place);
    for (Int i = 0; i < exponent.value; ++i)
      product =
          termOf(Op::multiply, term.type, {product, mentionOf(factor, term.place)}, term.place);
    return std::make_shared<Term>(Term{Op::let, term.type, {base, product}, term.place, 0, factor});
  }

  TermPtr call(const TermPtr& term) {
    const Helper& helper = *term->helper;
    Terms args;
    for (const TermPtr& arg : term->args) args.push_back(attempt(arg));
    if (helper.builtin != nullptr && takes(*helper.builtin, args))
      return applicationOf(*helper.builtin, args, term->place);
    if (helper.isOfGame && keepsGames_) refuseRules(*term);
    const bool passesAll = std::ranges::count(args, nullptr) == 0;
    if (!helper.recursive && !passesAll) return narrow(inlined(*term, args));

    Instance instance;
    Substitution written;
    for (std::size_t i = 0; i < args.size(); ++i) {
      instance.isPassed.push_back(args[i] != nullptr);
      if (args[i]) continue;
      if (hasRecursion(term->args[i]) || !staysFixed(helper, i)) refuse(*term);
      written[helper.parameters[i].get()] = term->args[i];
      addFreeVariables(*term->args[i], instance.captured);
    }
    std::vector<VariablePtr> parameters;
    for (std::size_t i = 0; i < args.size(); ++i) {
      if (!args[i]) continue;
      parameters.push_back(std::make_shared<const Variable>(*helper.parameters[i]));
      written[helper.parameters[i].get()] = mentionOf(parameters.back(), term->place);
    }
    std::erase(args, nullptr);
    for (const TermPtr& mention : instance.captured) {
      parameters.push_back(mention->variable);
      args.push_back(narrow(mention));
    }
    const auto known = std::ranges::find_if(helpers_, [&](const auto& entry) {
      return passesAll && entry.first == &helper &&
             std::ranges::equal(args, entry.second->parameters, {}, &Term::type, &Variable::type);
    });
    std::shared_ptr<const Helper> made = known != helpers_.end() ? known->second : nullptr;
    if (!made) {
      if (std::ranges::count(open_, &helper) > 0) refuse(*term);
      made = specialise(helper, substitute(helper.body, written), parameters, args, instance);
      if (passesAll) helpers_.emplace_back(&helper, made);
    }
    return std::make_shared<Term>(Term{Op::call, made->body->type, args, term->place, 0, {}, made});
  }

  // Data stays shared, and the rest is written in.
  static TermPtr inlined(const Term& call, const Terms& narrowed) {
    Substitution written;
    std::vector<std::pair<VariablePtr, TermPtr>> shared;
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      const VariablePtr& parameter = call.helper->parameters[i];
      if (narrowed[i])
        shared.emplace_back(std::make_shared<const Variable>(*parameter), call.args[i]);
      written[parameter.get()] =
          narrowed[i] ? mentionOf(shared.back().first, call.place) : call.args[i];
    }
    TermPtr body = substitute(call.helper->body, written);
    for (const auto& [variable, value] : shared) body = letOf(variable, value, body, call.place);
    return body;
  }

  static bool staysFixed(const Helper& helper, std::size_t index) {
    return !anySubterm(*helper.body, [&](const Term& part) {
      return part.op == Op::recurse && !isMention(*part.args[index], helper.parameters[index]);
    });
  }

  std::shared_ptr<const Helper> specialise(const Helper& helper, const TermPtr& body,
                                           const std::vector<VariablePtr>& parameters,
                                           const Terms& args, const Instance& instance) {
    const auto made =
        std::make_shared<Helper>(Helper{helper.name, helper.shortName, {}, {}, helper.recursive});
    std::map<const Variable*, VariablePtr> scope;
    for (std::size_t i = 0; i < args.size(); ++i)
      made->parameters.push_back(retype(parameters[i], args[i]->type, scope));
    const Restored inner(variables_, scope);
    const Restored within(instance_, &instance);
    const Restored callers(open_, open_);
    open_.push_back(&helper);
    made->body = narrow(body);
    return made;
  }

  TermPtr recurse(const Term& term) {
    Terms args;
    for (std::size_t i = 0; i < term.args.size(); ++i)
      if (instance_->isPassed[i]) args.push_back(narrow(term.args[i]));
    for (const TermPtr& mention : instance_->captured) args.push_back(narrow(mention));
    return termOf(Op::recurse, term.type, std::move(args), term.place);
  }

  bool keepsGames_;
  std::map<const Variable*, VariablePtr> variables_;
  std::vector<std::pair<const Helper*, std::shared_ptr<const Helper>>> helpers_;
  std::vector<const Helper*> open_;
  const Instance* instance_ = nullptr;
  Int size_ = 0;
  Int depth_ = 0;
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

TermPtr narrow(const TermPtr& term, bool keepsGames) {
  if (isOfFragment(*term)) return term;
  try {
    TermPtr narrowed = Narrower(keepsGames).narrow(term);
    validate(*narrowed);
    return narrowed;
  } catch (const Narrower::Exhausted& exhausted) {
    throw Unsupported(exhausted.place,
                      "unfolded, the statement is too large for any engine but `enumerate`");
  }
}

}  // namespace advocate::language
