// Made-up closed terms beyond the built-in reader's language.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "checker/rules/random.hpp"

namespace advocate::general_terms {

inline constexpr std::string_view helpers = R"(
structure Piece where
  place : Int × Int
  age : Nat
  young : age < 50 := by omega
inductive Tree | leaf | node (left : Tree) (label : Int) (right : Tree)
def Tree.insert (x : Int) : Tree → Tree
  | .leaf => .node .leaf x .leaf
  | t@(.node l y r) => if x < y then .node (l.insert x) y r else if y < x then .node l y (r.insert x) else t
def Tree.labels : Tree → List Int
  | .leaf => []
  | .node l y r => l.labels ++ y :: r.labels
def halvings (n : Nat) : Nat := if h : n < 2 then 0 else halvings (n / 2) + 1
mutual
def ping : Nat → Int | 0 => 1 | n + 1 => pong n + 2
def pong : Nat → Int | 0 => 0 | n + 1 => - ping n
end
def signs : Int → List Int → Int
  | 0, _ => 5 | -1, [] => 6 | .ofNat n, x :: _ => n + x | .negSucc n, [_, y] => n - y | _, _ => 7
)";

// `$` and a sort's letter is a part. `#` and a letter is a part that may mention `x`, of that sort,
// and
// `@` the name of that variable. Text in `«ours¦Lean's»` differs, where Lean could not run ours.
inline const std::map<char, std::vector<std::string>> forms{
    {'N',
     {"($N + $N)",
      "($N - $N)",
      "($N * $N % 9)",
      "($N / $N)",
      "(($N % 4) ^ ($N % 3))",
      "($Z).natAbs",
      "($Z).toNat",
      "($L).length",
      "($S).card",
      "($F).val",
      "(halvings $N)",
      "(Nat.gcd $N $N)",
      "(($L).count $Z)",
      "(($L).idxOf $Z)",
      "(min $N $N)",
      "(($S).sup fun @ => (#Z).toNat)",
      "((Piece.mk $V ($N % 7) (by omega)).age)",
      "(($S ×ˢ $S).card)",
      "(((Finset.Icc (-1) 1 ∩ $S).powerset).card)",
      "((Finset.univ.filter fun i : Fin 5 × Bool => i.1 < $F ∨ i.2).card)"}},
    {'Z',
     {"($Z + $Z)",
      "($Z - $Z)",
      "($Z * $Z % 11)",
      "(2 * $Z)",
      "(-3 * $Z)",
      "($Z / $Z)",
      "($Z % $Z)",
      "(Int.tdiv $Z $Z)",
      "(Int.fmod $Z $Z)",
      "(-$Z)",
      "(abs $Z)",
      "(max $Z $Z)",
      "(($N : Nat) : Int)",
      "($Z).sign",
      "(if $D then $Z else $Z)",
      "($V).1",
      "($V).2",
      "($L).sum",
      "(($L).getD $N $Z)",
      "(($L)[$N]!)",
      "(($L).foldl (fun a b => a - b) $Z)",
      "(($L).max?.getD $Z)",
      "(∑ @ ∈ $S, #Z)",
      "(∏ @ ∈ $S, #Z % 3)",
      "((fun @ : Int => #Z % 9)^[$N % 5] $Z)",
      "(let @ : Int := $Z; #Z)",
      "(ping $N)",
      "(signs $Z $L)",
      "(match ($L).getLast? with | some @ => #Z | none => $Z)",
      "(∑ i : Fin 3, ((i.val : Int) - $Z))"}},
    // Integers near and past the ends of 64 bits.
    {'B',
     {"($B + $B)", "($B - $B)", "($B * $B)", "($B / $B)", "($B % $B)", "(-$B)", "(abs $B)",
      "(min $B $B)", "($B ^ ($N % 4))", "((($B).toNat - ($B).natAbs : Nat) : Int)",
      "(Int.tdiv $B $B)", "(if $B < $B then $B else $Z)", "(∑ y ∈ ({$B, $B, $B} : Finset Int), y)",
      "(∏ y ∈ ({$B, $B} : Finset Int), y)"}},
    {'F', {"($F + $F)", "($F - $F)", "($F * $F)", "(Fin.ofNat 5 $N)", "($F).rev"}},
    {'V', {"(($Z, $Z) : Int × Int)", "($V + $V)", "($V - $V)", "($V).swap"}},
    {'L',
     {"($Z :: $L)", "($L ++ $L)", "($L).reverse", "(($L).take $N)", "(($L).drop $N)",
      "($L).dropLast", "($L).tail", "(($L).erase $Z)", "(($L).map fun @ => #Z)",
      "(($L).filter fun @ => decide #D)", "($L).eraseDups", "(($L).set $N $Z)",
      "((List.range ($N % 4)).map Int.ofNat)", "(($L).foldr Tree.insert .leaf).labels",
      "(List.zipWith (fun a b : Int => a - b) $L $L)"}},
    {'S',
     {"(insert $Z $S)", "($S ∪ $S)", "($S ∩ $S)", "($S \\ $S)", "($L).toFinset", "(($S).erase $Z)",
      "(($S).image fun @ => #Z)", "(($S).filter fun @ => #D)", "(Finset.Ico ($Z % 4) ($Z % 6))",
      "(($S).biUnion fun y => {y, y + 1})"}},
    // Decidable propositions, and then those of which Lean can decide only another spelling.
    {'D',
     {"($Z < $Z)",
      "($Z ≤ $Z)",
      "($Z ≥ $Z)",
      "($Z = $Z)",
      "($N ≠ $N)",
      "($N > $N)",
      "($F ≤ $F)",
      "($V = $V)",
      "($V ≤ $V)",
      "($L = $L)",
      "($S = $S)",
      "($S ⊆ $S)",
      "($S ⊂ $S)",
      "($Z ∈ $S)",
      "($Z ∉ $L)",
      "($Z ∣ $Z)",
      "(Even $Z)",
      "(Odd $N)",
      "($S).Nonempty",
      "($L).Nodup",
      "(($L).Sublist $L)",
      "(Disjoint $S $S)",
      "($D ∧ $D)",
      "($D ∨ $D)",
      "(¬ $D)",
      "($D ↔ $D)",
      "(∀ @ ∈ $S, #D)",
      "(∃ @ ∈ $L, #D)",
      "(∃ i < $N, $Z ≤ (i : Nat))",
      "(∀ i : Fin 5, i ≠ $F ∨ $D)",
      "(($L == $L) = true)"}},
    {'P',
     {"$D", "($P → $P)", "($P ↔ $P)", "(¬ $P)",
      "(∀ @ « : Int, -4 ≤ @ → 2 * @ < 11 →¦∈ Finset.Icc (-4 : Int) 5,» #P)",
      "(∃ @ « : Int, (@ - 1).natAbs < 5 ∧¦∈ Finset.Icc (-3 : Int) 5,» #P)",
      "(let l := $L; ∀ «(i : Nat) (@ : Int), l[i]? = some @ →¦@ ∈ l,» #P)",
      "(let s := $S; ∃ @ « : Int, -@ ∈ s ∧¦∈ s.image (- ·),» #P)",
      ("(let s := $S; let z := $Z; «Relation.ReflTransGen (fun a b : Int => b = a + 1 ∧ b ∈ s) 0 "
       "z¦0 ≤ z ∧ ∀ y ∈ Finset.Ioc 0 z, y ∈ s»)")}}};

class Maker {
 public:
  explicit Maker(std::uint64_t seed) : random_(seed) {}

  std::string term(char sort, int depth) {
    if (depth <= 0) return leaf(sort);
    const std::string& form = random_.among(forms.at(sort));
    const std::string name = "x" + std::to_string(names_++);
    std::string text;
    for (std::size_t i = 0; i < form.size(); ++i) {
      if (form[i] != '$' && form[i] != '#') {
        text += form[i] == '@' && form[i + 1] != '(' ? name : std::string(1, form[i]);
        continue;
      }
      const bool binds = form[i++] == '#';
      if (binds) bound_.push_back(name);
      text += term(form[i], depth - static_cast<int>(random_.between(1, binds ? 1 : 2)));
      if (binds) bound_.pop_back();
    }
    return text;
  }

 private:
  std::string leaf(char sort) {
    const auto number = [&](Int low, Int high) {
      return std::to_string(random_.between(low, high));
    };
    if (sort == 'N') return "(" + number(0, 6) + " : Nat)";
    if (sort == 'B') {
      static const std::vector<std::string> edges{"0", "4294967296", "9223372036854775808",
                                                  "18446744073709551616",
                                                  "170141183460469231731687303715884105728"};
      const std::string sign = random_.chance(50) ? "-" : "";
      const std::string edge = random_.among(edges);
      return "(" + sign + edge + " + " + number(-2, 2) + " : Int)";
    }
    if (sort == 'F') return "(" + number(0, 4) + " : Fin 5)";
    if (sort == 'Z')
      return !bound_.empty() && random_.chance(60) ? random_.among(bound_)
                                                   : "(" + number(-4, 5) + " : Int)";
    if (sort == 'V') return "((" + number(-1, 1) + ", " + leaf('Z') + ") : Int × Int)";
    if (sort == 'S')
      return "({(" + number(-2, 2) + " : Int), (" + number(0, 3) + " : Int), " + leaf('Z') +
             "} : Finset Int)";
    if (sort != 'L') return "(" + leaf('Z') + " < " + leaf('Z') + ")";
    return random_.chance(15)
               ? "([] : List Int)"
               : "([" + number(-2, 2) + ", " + leaf('Z') + ", " + number(0, 1) + "] : List Int)";
  }

  Random random_;
  std::vector<std::string> bound_;
  int names_ = 0;
};

inline std::string spelled(std::string text, bool forLean) {
  const std::string_view open = "«";
  const std::string_view middle = "¦";
  const std::string_view close = "»";
  for (std::size_t start = text.find(open); start != std::string::npos; start = text.find(open)) {
    const std::size_t split = text.find(middle, start);
    const std::size_t end = text.find(close, split);
    const std::size_t from = forLean ? split + middle.size() : start + open.size();
    text.replace(start, end + close.size() - start,
                 text.substr(from, (forLean ? end : split) - from));
  }
  return text;
}

}  // namespace advocate::general_terms
