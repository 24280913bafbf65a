# The parts in which the program is compiled. Most of the time goes on templates that every source
# instantiates alike, so a part spans several folders; scripts/layers.sh keeps those apart.
# make starts the parts in this order, which has the longest first.
advocate_part(commands -Og lean-export pipeline cli EXCEPT cli/main.cpp cli/allocation.cpp)
advocate_part(engines -O1 checker/support checker/engines checker/reader checker/catalogue)
advocate_part(terms -O2 checker/language checker/interpreter checker/circuit)
advocate_part(smt -Og smt)
advocate_part(traces -O2 traces)
advocate_part(games -O3 checker/games)
advocate_part(main -Og cli/main.cpp)
advocate_part(allocation -O2 cli/allocation.cpp)

# This one is installed, and must build without fmt.
advocate_sources(sources checker/rules)
add_library(advocate_rules STATIC ${sources})
advocate_flags(advocate_rules -O2)
target_include_directories(advocate_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(advocate_rules PUBLIC cxx_std_20)

# In a large unit, g++ reaches its limit on inlining before it gets to these inner loops.
set_source_files_properties(checker/games/wall/search.cpp checker/games/wall/program.cpp
                            checker/rules/wall_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(advocate_embedded OBJECT)
advocate_flags(advocate_embedded -O0)
target_compile_options(advocate_embedded PRIVATE -Wno-overlength-strings)
target_include_directories(advocate_embedded PRIVATE ${PROJECT_SOURCE_DIR})
advocate_embed(catalogueFiles checker/catalogue *.lean)
advocate_embed(wallLemmaFiles checker/games/wall/lemmas *.lean)
advocate_embed(inductionFiles smt/sigma/induction *.lean)
advocate_embed(corpusFiles traces/corpus *.json)
advocate_embed(pageFiles traces/draw/page *)
advocate_embed(leanModuleFiles lean-export/library/modules *.lean)
advocate_embed(disproofParts lean-export/certify/disproof/parts *.lean)
advocate_embed(leanProofFiles lean-export/crosscheck/laws *.lean)
advocate_embed(proofLawFiles lean-export/certify/proof *.lean)
advocate_embed(paperFiles lean-export/library/Paper *.lean)
advocate_embed(paperInvariantFiles smt/sigma/induction *.lean)
advocate_embed(leanKernelFiles lean-export/certify Solution.lean)
advocate_embed(leanSearchFiles lean-export/certify/search *.lean)
advocate_embed(noReturnFiles lean-export/library/NoReturn *.lean)
advocate_embed(leanMissionFiles lean-export/publish/mission *.lean)
advocate_embed(leanReaderFiles lean-export/read *.lean)
advocate_embed(leanTacticFiles lean-export/publish/tactic *.lean)

# advocate_program(NAME PART...) links these parts with those that every program has. Of a template
# that several parts instantiate, the linker keeps the first copy, so the best optimised come first.
function(advocate_program name)
  set(parts games terms traces rules engines smt commands embedded ${ARGN})
  list(TRANSFORM parts REPLACE .+ $<TARGET_OBJECTS:advocate_\\0>)
  add_executable(${name} ${parts})
  target_link_libraries(${name} PRIVATE advocate_dependencies)
  target_link_options(${name} PRIVATE ${sanitizers})
endfunction()

advocate_program(advocate main allocation)
