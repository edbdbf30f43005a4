#include "paths/extensions.hpp"

#include "text/search.hpp"
#include "text/word_set.hpp"

namespace hush {
namespace {

constexpr WordSet code_extensions(
    "a aab aar apk arrow asm astro avro bak bash bat bazel bin bz2 c cc cer cfg cjs ckpt class clj cmake cmd "
    "cnf conf "
    "config cpp crt cs cshtml csproj csr css cts cu cuh cxx d dart dat db deb dll dmp dockerfile dump dylib "
    "elf el env erb erl err "
    "ex exe exs f90 fish frag gem gguf glsl go gradle graphql groovy gz h h5 hcl hdf5 hh hpp hs htm html img "
    "inc ini "
    "ipa ipynb jar java jks jl js json jsonc jsonl jsp jsx kdbx keystore ko kt kts less lib lock log lua m "
    "map md mdx mjs mk "
    "ml mm mod msi mts nc nix node npy npz o obj onnx out p12 p8 parquet pb pcap pdb pem pfx php pickle pid "
    "pkl pl plist pm "
    "pom ppk prisma properties props proto ps1 psd1 psm1 pt pth pub py pyc pyd pyi pyx qcow2 r rb rdb rds "
    "rlib rmd rpm rs rst s "
    "safetensors sass sbt scala scss service sh sln so sock sql sqlite sqlite3 svelte swift sys tar targets "
    "tex tf "
    "tfstate tfvars tgz tmp toml ts tsx uproject vb vbs vcxproj vdi vhd vhdx vim vmdk vue war wasm whl xaml "
    "xcodeproj "
    "xcworkspace xml xz yaml yml zig zsh zst aspx ico woff woff2 bam fastq fasta vcf nim tcl liquid hbs ejs "
    "twig pug j2 v sv vhdl cob jcl sol gd tscn unity prefab uasset mat hlsl metal rkt lisp scm elm purs fs "
    "fsx cr pas adb qml xib storyboard csx ics fa fq gtf gff bed sam dcm nii ahk feather orc tfrecord hdf "
    "grib dta sas7bdat gpkg");

constexpr WordSet document_extensions(
    "7z aac accdb ai app avi blend bmp csv dmg doc docx drawio dwg eml epub fbx fig flac gif glb har heic "
    "iso jpeg jpg key "
    "lnk m4a mkv mov mp3 mp4 msg numbers odp ods odt ogg otf pages pbix pdf pkg png ppt pptx prproj psd pst "
    "rar rtf sav shp sketch srt stl "
    "svg tif tiff tsv ttf txt vsdx wav webm webp wps xls xlsm xlsx xmind zip");

constexpr WordSet served_extensions(
    "html htm js mjs css map json xml txt php jsp aspx png jpg jpeg gif svg webp ico woff woff2 ttf wasm mp4 "
    "mp3 pdf");

}  // namespace

std::string_view extension_of(std::string_view name) noexcept {
  constexpr std::size_t longest = 12;
  const std::string_view extension = alphanumerics.tail(name);
  return extension.size() < longest && drop_last(name, extension.size()).ends_with('.') ? extension
                                                                                        : std::string_view();
}

bool has_extension(std::string_view name) noexcept {
  const std::string_view extension = extension_of(name);
  return extension.size() > 1 && is_letter(extension[0]) && name.size() > extension.size() + 1;
}

FileKind file_kind(std::string_view name) noexcept {
  std::string_view extension = extension_of(name);
  for (int count = 0; count < 3 && is_number(extension); ++count) {  // libz.so.1.2, app.log.3
    name = drop_last(name, extension.size() + 1);
    extension = extension_of(name);
  }
  if (code_extensions.has_any_case(extension)) return FileKind::code;
  return document_extensions.has_any_case(extension) ? FileKind::document : FileKind::none;
}

bool is_served(std::string_view extension) noexcept { return served_extensions.has_any_case(extension); }

}  // namespace hush
