#include "checker/reader/keywords.hpp"

namespace advocate::reader {

bool listed(std::string_view list, std::string_view word) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1))
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
  return false;
}

bool isKeyword(std::string_view word) {
  return isCommandWord(word) || isModifierWord(word) ||
         listed(
             " _ at bif by calc decreasing_by deriving do else exists extends forall from fun have"
             " haveI hiding if in let letI match matches nofun nomatch partial_fixpoint renaming"
             " show sorry suffices termination_by termination_by? then where with Sort Type ",
             word);
}

bool isCommandWord(std::string_view word) {
  return listed(
      " abbrev add_decl_doc alias attribute axiom binder_predicate class declare_syntax_cat def"
      " dsimproc elab elab_rules end example export grind_pattern import include inductive infix"
      " infixl infixr initialize instance irreducible_def lemma macro macro_rules mutual namespace"
      " notation notation3 omit opaque open postfix prefix run_cmd run_elab run_meta seal section"
      " set_option simproc structure syntax theorem unif_hint universe unseal variable variable?"
      " with_weak_namespace #check #eval #exit #guard #guard_msgs #lint #print #reduce #synth ",
      word);
}

bool isModifierWord(std::string_view word) {
  return listed(" local meta noncomputable nonrec partial private protected public scoped unsafe ",
                word);
}

}  // namespace advocate::reader
