/-!
Stands in for the little of Mathlib that the game's modules and claims mention, where Mathlib is
absent. Names and notations are Mathlib's. A `Finset` here is a list, so its equality is not
Mathlib's, and nothing that advocate checks rests on it.

It also has those instances and `simp` lemmas that are known to change the course of a proof, so
that a proof which Mathlib would break is broken here too.
-/

universe u v

notation "ℕ" => Nat
notation "ℤ" => Int

macro modifiers:declModifiers "lemma" name:declId signature:declSig value:declVal : command =>
  `($modifiers:declModifiers theorem $name $signature $value)

@[grind] def abs {α : Type u} [Max α] [Neg α] (a : α) : α := max a (-a)

macro:max atomic("|" noWs) a:term noWs "|" : term => `(abs $a)

@[simp] theorem Nat.cast_natAbs (a : Int) : (a.natAbs : Int) = |a| := by unfold abs; omega

def Monotone {α : Type u} {β : Type v} [LE α] [LE β] (f : α → β) : Prop :=
  ∀ ⦃a b⦄, a ≤ b → f a ≤ f b

def StrictMono {α : Type u} {β : Type v} [LT α] [LT β] (f : α → β) : Prop :=
  ∀ ⦃a b⦄, a < b → f a < f b

inductive Relation.ReflTransGen {α : Type u} (r : α → α → Prop) (a : α) : α → Prop
  | refl : ReflTransGen r a a
  | tail {b c : α} : ReflTransGen r a b → r b c → ReflTransGen r a c

def Set (α : Type u) : Type u := α → Prop

namespace Set
variable {α : Type u} {a b : α} {s t : Set α}

def ofPredicate (p : α → Prop) : Set α := p

macro "{" x:ident " | " p:term "}" : term => `(ofPredicate fun $x => $p)
macro "{" x:ident " : " type:term " | " p:term "}" : term => `(ofPredicate fun $x : $type => $p)

instance : Membership α (Set α) := ⟨fun s a => s a⟩
instance : HasSubset (Set α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩
instance : LE (Set α) := ⟨fun s t => s ⊆ t⟩
instance : EmptyCollection (Set α) := ⟨{_a | False}⟩
instance : Singleton α (Set α) := ⟨fun b => {a | a = b}⟩
instance : Insert α (Set α) := ⟨fun b s => {a | a = b ∨ a ∈ s}⟩
instance : Union (Set α) := ⟨fun s t => {a | a ∈ s ∨ a ∈ t}⟩
instance : Inter (Set α) := ⟨fun s t => {a | a ∈ s ∧ a ∈ t}⟩
instance : SDiff (Set α) := ⟨fun s t => {a | a ∈ s ∧ a ∉ t}⟩

def univ : Set α := {_a | True}

@[simp, grind =] theorem mem_ofPredicate {p : α → Prop} : a ∈ ofPredicate p ↔ p a := .rfl
@[simp] theorem mem_empty_iff_false : a ∈ (∅ : Set α) ↔ False := .rfl
@[simp] theorem mem_singleton_iff : a ∈ ({b} : Set α) ↔ a = b := .rfl
@[simp] theorem mem_insert_iff : a ∈ insert b s ↔ a = b ∨ a ∈ s := .rfl
@[simp] theorem mem_union : a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t := .rfl
@[simp] theorem mem_inter_iff : a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t := .rfl
@[simp] theorem mem_diff : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := .rfl
@[simp] theorem mem_univ : a ∈ (univ : Set α) := trivial

instance (p : α → Prop) [test : Decidable (p a)] : Decidable (a ∈ {x | p x}) := test
instance : Decidable (a ∈ (∅ : Set α)) := isFalse id
instance : Decidable (a ∈ (univ : Set α)) := isTrue trivial
instance [test : Decidable (a = b)] : Decidable (a ∈ ({b} : Set α)) := test

section
variable [Decidable (a ∈ s)]

instance [Decidable (a = b)] : Decidable (a ∈ insert b s) := decidable_of_iff' _ mem_insert_iff
instance [Decidable (a ∈ t)] : Decidable (a ∈ s ∪ t) := decidable_of_iff' _ mem_union
instance [Decidable (a ∈ t)] : Decidable (a ∈ s ∩ t) := decidable_of_iff' _ mem_inter_iff
instance [Decidable (a ∈ t)] : Decidable (a ∈ s \ t) := decidable_of_iff' _ mem_diff

end

noncomputable instance : DecidableEq (Set α) := fun _ _ => Classical.propDecidable _

@[ext] theorem ext (same : ∀ a, a ∈ s ↔ a ∈ t) : s = t := funext fun a => propext (same a)

end Set

structure Finset (α : Type u) where
  elements : List α

class Fintype (α : Type u) where
  elements : List α

instance : Fintype Bool := ⟨[false, true]⟩

instance {α : Type u} {β : Type v} [Fintype α] [Fintype β] : Fintype (α × β) :=
  ⟨Fintype.elements.flatMap fun a => Fintype.elements.map fun b => (a, b)⟩

namespace Finset
variable {α : Type u} {β : Type v}

instance : Membership α (Finset α) := ⟨fun s a => a ∈ s.elements⟩

instance [DecidableEq α] (a : α) (s : Finset α) : Decidable (a ∈ s) :=
  inferInstanceAs (Decidable (a ∈ s.elements))

def univ [Fintype α] : Finset α := ⟨Fintype.elements⟩
def card (s : Finset α) : Nat := s.elements.length
def filter (p : α → Prop) [DecidablePred p] (s : Finset α) : Finset α := ⟨s.elements.filter (p ·)⟩
def image [DecidableEq β] (f : α → β) (s : Finset α) : Finset β := ⟨(s.elements.map f).eraseDups⟩
def sum [Add β] [Zero β] (s : Finset α) (f : α → β) : β := (s.elements.map f).sum
protected def Nonempty (s : Finset α) : Prop := ∃ a, a ∈ s

def biUnion [DecidableEq β] (s : Finset α) (f : α → Finset β) : Finset β :=
  ⟨(s.elements.flatMap fun a => (f a).elements).eraseDups⟩

macro "∑ " x:ident " ∈ " s:term ", " f:term:67 : term => `(sum $s fun $x => $f)

end Finset
