# Our own warnings and arithmetic rules. They do not reach programs that use the library.
function(emberfin_compile_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${EMBERFIN_STRICT}>:/WX>)
  else()
    # A fused multiply-add rounds differently, and a seed must give the same picture on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                             -Wno-sign-conversion $<$<BOOL:${EMBERFIN_STRICT}>:-Werror>)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 sees overlaps in `"text" + std::string` that are not there (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    # The x87 unit, the default there, rounds differently too.
    target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC spills AVX registers to a stack that it has not aligned for them (its bug 54412).
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
endfunction()

# One static library for each folder. A folder's headers are on the include path only of the targets that link it,
# so the compiler enforces the direction of the dependencies.
function(emberfin_library name)
  add_library(emberfin_${name} STATIC ${ARGN})
  target_include_directories(emberfin_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(emberfin_${name} PUBLIC emberfin_headers)
  emberfin_compile_options(emberfin_${name})
  # An outside project often names no build type, and unoptimised kernels are a hundred times slower.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    target_compile_options(emberfin_${name} PRIVATE $<$<CONFIG:>:-O3>)
  endif()
endfunction()

add_library(emberfin_headers INTERFACE)
target_include_directories(emberfin_headers INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(emberfin_headers INTERFACE cxx_std_20)

# Highway, with the same choice of instruction sets for every kernel. Ours keep vectors in arrays, which SVE forbids.
add_library(emberfin_simd INTERFACE)
target_link_libraries(emberfin_simd INTERFACE hwy::hwy)
target_compile_definitions(emberfin_simd INTERFACE HWY_WANT_AVX3_DL
                           "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

add_subdirectory(core)
add_subdirectory(system)
add_subdirectory(media)
add_subdirectory(platform)
add_subdirectory(app)

# What outside programs link: all of the code, and only the public headers.
add_library(emberfin_runtime INTERFACE)
target_link_libraries(emberfin_runtime INTERFACE emberfin_headers $<LINK_ONLY:emberfin_app>)
add_library(emberfin::emberfin ALIAS emberfin_runtime)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(scenes)

function(emberfin_program target)
  add_executable(${target} main.cpp)
  target_link_libraries(${target} PRIVATE emberfin_scenes emberfin::emberfin)
  emberfin_compile_options(${target})
endfunction()

emberfin_program(emberfin)
if(WIN32)
  add_subdirectory(${PROJECT_SOURCE_DIR}/assets/windows windows)
  target_link_libraries(emberfin PRIVATE emberfin_resources)

  # The same program with no console. `run` knows a screensaver's switches.
  emberfin_program(emberfin_saver)
  target_link_libraries(emberfin_saver PRIVATE emberfin_resources)
  target_link_options(emberfin_saver PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
  set_target_properties(emberfin_saver PROPERTIES WIN32_EXECUTABLE ON OUTPUT_NAME emberfin SUFFIX .scr
                                                  ARCHIVE_OUTPUT_NAME emberfin_saver PDB_NAME emberfin_saver)
endif()

add_subdirectory(packaging)
