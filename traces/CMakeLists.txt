advocate_library(advocate_traces . -O2)
target_link_libraries(advocate_traces PUBLIC advocate_support PRIVATE nlohmann_json::nlohmann_json)
advocate_embed(advocate_traces corpusFiles corpus *.json)
advocate_embed(advocate_traces pageFiles draw/page *)
