advocate_library(advocate_rules rules -O2)
target_compile_features(advocate_rules PUBLIC cxx_std_20)

advocate_library(advocate_support support -O1)
target_link_libraries(advocate_support PUBLIC advocate_rules fmt::fmt Threads::Threads)

# Each of these includes only those before it.
set(folders language interpreter circuit engines games reader catalogue)
set(levels -O2 -O2 -O2 -O1 -O3 -O1 -O1)
set(below advocate_support)
foreach(folder level IN ZIP_LISTS folders levels)
  advocate_library(advocate_${folder} ${folder} ${level})
  target_link_libraries(advocate_${folder} PUBLIC ${below})
  set(below advocate_${folder})
endforeach()
# In a large unit, g++ reaches its limit on inlining before it gets to the searches' inner loops.
advocate_unit(advocate_games "" "games/wall/(search|program).cpp")
advocate_embed(advocate_catalogue catalogueFiles catalogue *.lean)
advocate_embed(advocate_games wallLemmaFiles games/wall/lemmas *.lean)
