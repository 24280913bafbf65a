// Gives a term its types and casts. Lean's choices depend on the order in which it learns types, so
// this follows that order: the same terms wait, and defaults come at the same moments.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/reader/names.hpp"
#include "checker/reader/syntax.hpp"

namespace advocate::reader {

struct InstanceVariable {
  std::string className;
  std::set<std::string> over;  ///< It enters a theorem only if the variables of these names do.
  bool omitted = false;
};

/// A binder of a `variable` command.
struct SectionVariable {
  Binder binder;
  std::string typeText;
  std::optional<Unsupported> error;
  bool included = false;
  bool isUniverse = false;  ///< Its type is `Type u` or the like.
  std::optional<InstanceVariable> instance;
};

struct Definition {
  std::vector<Binder> binders;
  SyntaxPtr type;  ///< A hole, if none is given.
  SyntaxPtr body;
  bool abbreviation = false;
};

/// Serves one statement or definition. Whatever cannot be read throws `Unsupported`.
class Elaborator {
 public:
  Elaborator(const Names& names, const Viewpoint& viewpoint,
             const std::vector<SectionVariable>& variables, const Place& place, const Stop& stop);

  TermPtr closedTerm(const Syntax& syntax);
  /// With the section variables that it mentions or includes in front.
  TermPtr statement(const Syntax& syntax);
  /// Refuses the statement just read if a section variable that it lacks could be an assumption.
  /// `why` says how such a variable may enter it all the same.
  void ruleOutOtherVariables(const std::string& why);
  /// Fills in the declaration, which `names` may already hold, for recursion.
  void define(Declaration& declaration, const Definition& definition);

  /// What has been named so far.
  Source source;
  std::vector<Warning> warnings;

 private:
  struct Local {
    std::string name;
    OpenType* type = nullptr;  ///< None for a hypothesis.
    Place place;
    VariablePtr variable;
    bool hasValue = false;  ///< It is bound by a `let`.
  };

  /// A link in the chain of names that a term sees, innermost first.
  struct Binding {
    std::string name;
    Local* local;  ///< None for the section variable of this index.
    const Binding* outer;
    std::size_t index = 0;
  };
  using Scope = const Binding*;

  struct DraftPattern {
    Pattern::Shape shape = Pattern::Shape::any;
    Int value = 0;
    Local* local = nullptr;
    std::vector<DraftPattern> parts;
  };

  /// A `Term` whose types may be open.
  struct Draft {
    Op op;
    OpenType* type;
    Place place;
    std::vector<Draft*> args;
    Int value = 0;
    bool numeral = false;
    Local* local = nullptr;
    const Declaration* callee = nullptr;
    std::vector<DraftPattern> patterns;
    const Builtin* builtin = nullptr;
    const Draft* filling = nullptr;  ///< What became of a term that had to wait.
  };

  /// Gives nothing if it has to wait for a type.
  using Attempt = std::function<Draft*(OpenType* expected)>;

  /// Work that waits for a type. The last three have defaults, in this order of priority.
  struct Pending {
    enum class Task { term, membership, arithmetic, negation, numeral };
    Task task;
    Draft* draft;
    Attempt attempt;
  };

  struct Argument {
    const Syntax* syntax = nullptr;
    Draft* done = nullptr;
  };
  using Arguments = std::vector<Argument>;

  /// A `∀` or `∃` that has its variable or its hypothesis, and no body yet.
  struct Bound {
    Local* local = nullptr;
    Draft* hypothesis = nullptr;
  };

  /// Arithmetic whose leaves share one type: what Lean calls `binop%`.
  struct Tree {
    std::vector<Draft**> leaves;
    std::vector<Draft*> operations;
  };

  // declarations.cpp
  Local* sectionVariable(const Binding& binding);
  std::vector<Bound> usedVariables();
  bool isHarmless(const InstanceVariable& instance, const Place& place);
  void passDecidable(const Syntax& binder, Scope scope);
  Draft* functionBody(const Definition& definition, Declaration& declaration,
                      std::vector<Local*>& parameters);

  // waiting.cpp
  Draft* whenReady(const Place& place, OpenType* expected, const Attempt& attempt);
  Draft* attemptOrUndo(const Attempt& attempt, OpenType* expected);
  void await(Pending::Task task, Draft* draft, Attempt attempt = nullptr);
  bool resolve(const Pending& pending);
  void shareType(Draft& operation);
  bool resumeOnce(bool forgiving);
  bool insist(bool forgiving);
  bool applyDefault();
  void resume();
  void resumeWithDefaults();
  void settle();
  bool mustWaitFor(OpenType* type);

  // terms.cpp
  Draft* draft(Op op, OpenType* type, const Place& place, std::vector<Draft*> args = {});
  Draft* use(Local* local, const Place& place);
  Local* bind(const std::string& name, OpenType* type, const Place& place, Scope& scope);
  Draft* elaborate(const Syntax& syntax, Scope scope, OpenType* expected);
  Draft* byForm(const Syntax& syntax, Scope scope, OpenType* expected);
  Draft* coerce(Draft* term, OpenType* expected);
  void require(OpenType* actual, OpenType* expected, const Place& place);
  Bound openBinder(const std::string& name, const Syntax& type, const Place& place, Scope& scope);
  Draft* quantifier(Op op, const std::string& name, const Syntax& syntax, Scope scope);
  Draft* closeBinder(Op quantifier, const Bound& bound, Draft* body);
  Draft* let(const Syntax& binder, Draft* value, const Syntax& body, Scope scope,
             OpenType* expected);
  Draft* condition(const Syntax& syntax, Scope scope, OpenType* expected);
  Draft* anonymous(const Syntax& syntax, std::size_t first, Scope scope, OpenType* expected);

  // operations.cpp
  Draft* operation(const Syntax& syntax, Scope scope, OpenType* expected);
  void grow(Tree& tree, Draft*& slot, const Syntax& syntax, Scope scope);
  void castLeaves(const Tree& tree, OpenType* expected, bool boolean);
  Draft* relation(const Syntax& syntax, Scope scope);

  // types.cpp
  DeclarationPtr headOf(const Syntax& syntax, Scope scope);
  bool isType(const Syntax& syntax, Scope scope);
  bool alwaysHasValue(const Syntax& type, Scope scope);
  OpenType* typeOf(const Syntax& syntax, Scope scope);
  OpenType* functionType(const Syntax& syntax, Scope scope);
  OpenType* formedType(const Syntax& syntax, Scope scope);

  // application.cpp
  const Binding* findLocal(const std::string& name, Scope scope);
  const Declaration* findGlobal(const std::string& name, const Place& place);
  [[noreturn]] void refuseUnknown(const Syntax& name, Scope scope);
  void warn(const Warning& warning);
  void noteUse(const Declaration& declaration, const Place& place);
  Draft* application(const Syntax& head, const Arguments& args, Scope scope, OpenType* expected);
  Draft* named(const Syntax& head, std::vector<std::string> fields, const Arguments& args,
               Scope scope, OpenType* expected);
  Draft* project(const std::function<Draft*()>& subject, const std::vector<std::string>& fields,
                 const Arguments& args, const Place& place, Scope scope, OpenType* expected);
  Draft* field(Draft* subject, const std::string& name, Arguments args, Scope scope,
               OpenType* expected);
  Draft* call(const Declaration& callee, const Arguments& args, const Place& place, Scope scope,
              OpenType* expected);
  Draft* applyValue(Draft* function, const Arguments& args, Scope scope);
  Draft* property(const Declaration& callee, const Syntax& function, const Place& place,
                  Scope scope);
  Draft* argument(const Argument& given, Scope scope, OpenType* expected);

  // matching.cpp
  Draft* match(const Syntax& syntax, const std::vector<Draft*>& subjects, Scope scope,
               OpenType* expected);
  Draft* branches(const Syntax& syntax, const std::vector<Draft*>& subjects, Scope scope,
                  OpenType* expected);
  void requireTypedBinders(const Syntax& match, const std::vector<Draft*>& subjects, Scope scope);
  DraftPattern pattern(const Syntax& syntax, OpenType* type, Scope& scope);
  DraftPattern numberPattern(const Syntax& syntax, OpenType* type, Scope& scope);
  DraftPattern constructed(const Declaration& constructor, const std::vector<SyntaxPtr>& parts,
                           const Place& place, OpenType* type, Scope& scope);
  const Declaration* constructorNamed(const Syntax& head, OpenType* type);

  // finish.cpp
  WrittenType settledType(OpenType* type, const Place& place, const std::string& what);
  VariablePtr finish(Local& local);
  Pattern finish(const DraftPattern& pattern);
  TermPtr finish(const Draft& draft, int depth);

  const Names& names_;
  const Viewpoint& viewpoint_;
  const std::vector<SectionVariable>& variables_;
  Inference types_;
  OpenType* prop_;
  std::deque<Local> locals_;
  std::deque<Binding> bindings_;
  std::deque<Draft> drafts_;
  std::deque<Pending> tasks_;
  std::vector<const Pending*> pending_;
  std::vector<Bound> sectionBounds_;  ///< Empty ones for the variables that are not used.
  Scope sectionScope_ = nullptr;
  const Declaration* defining_ = nullptr;
  std::vector<Local*> carried_;  ///< The section variables that recursive calls pass on.
  bool recursive_ = false;
  bool mayWait_ = true;
  bool mayAutoBind_ = false;  ///< Lean may take an unknown name for an implicit binder.
  int depth_ = 0;
  Extent extent_;
};

}  // namespace advocate::reader
