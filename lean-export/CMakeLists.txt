advocate_library(advocate_lean . -O1)
advocate_embed(advocate_lean leanModuleFiles modules *.lean)
advocate_embed(advocate_lean disproofParts disproof/parts *.lean)
advocate_embed(advocate_lean leanProofFiles proofs *.lean)
advocate_embed(advocate_lean leanMissionFiles mission *.lean)
advocate_embed(advocate_lean leanReaderFiles reading *.lean)
advocate_embed(advocate_lean leanTacticFiles tactic *.lean)
target_link_libraries(advocate_lean PUBLIC advocate_catalogue advocate_traces
                      PRIVATE nlohmann_json::nlohmann_json)
