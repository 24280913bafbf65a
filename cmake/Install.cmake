# What is installed, and the packages of it.
include(CMakePackageConfigHelpers)

install(TARGETS advocate)
install(FILES traces/trace.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/advocate)
install(DIRECTORY traces/corpus DESTINATION ${CMAKE_INSTALL_DATADIR}/advocate)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The rules depend on nothing, so their exported target is the whole package configuration.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/advocate)
set(configuration ${CMAKE_INSTALL_LIBDIR}/cmake/advocate)
set_target_properties(advocate_rules PROPERTIES EXPORT_NAME rules POSITION_INDEPENDENT_CODE ON)
install(TARGETS advocate_rules EXPORT advocate INCLUDES DESTINATION ${headers})
install(DIRECTORY checker/rules DESTINATION ${headers}/checker FILES_MATCHING PATTERN *.hpp)
install(EXPORT advocate NAMESPACE advocate:: FILE advocateConfig.cmake DESTINATION ${configuration})
write_basic_package_version_file(advocateConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/advocateConfigVersion.cmake DESTINATION ${configuration})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The advocate maintainers")
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Decides Lean conjectures about the game within a bound, draws counterexamples,
and has Lean 4.33, which is installed separately, compare its definitions with the rules.")
include(CPack)
