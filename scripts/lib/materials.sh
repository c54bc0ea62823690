# shellcheck shell=bash
# Unpacks what pictures are generated from into target/materials/, from Debian 12's packages.
# Nothing is installed. No typeface, nor a copy of one under another name, is in both lists.

MATERIALS=target/materials

TRAINING_FONTS=(
  adf-accanthis adf-baskervald adf-berenis adf-gillius adf-ikarius adf-irianis adf-mekanus adf-oldania
  adf-romande adf-switzera adf-tribun adf-universalis adf-verana agave allerta anonymous-pro apropal
  atarismall averia-sans-gwf averia-serif-gwf b612 bebas-neue beteckna breip bwht cabin cardo cherrybomb cmu
  comfortaa comic-neue compagnon courier-prime dancingscript dejavu-core dejavu-extra dkg-handwriting dosis
  dotgothic16 dustin ebgaramond engadget eurofurence fantasque-sans femkeklaver firacode freefont-ttf
  gemunu-libre hack hermit humor-sans inconsolata inter jetbrains-mono jura kaushanscript kristi lato
  league-mono league-spartan leckerli-one lemonada liberation2 linuxlibertine lobster lobstertwo manrope
  millimetre monofur monoid national-park ocr-a ocr-b okolaks oldstandard open-sans opendin osifont oxygen
  pc play proggy quicksand roadgeek roboto-slab roboto-unhinted routed-gothic rufscript sil-andika sixtyfour
  sjfonts sora staypuft summersby terminus texgyre tiresias tlwg-purisa-ttf tomsontalks tuffy ubuntu-title
  vollkorn yanone-kaffeesatz yusei-magic
)

UNSEEN_FONTS=(
  arapey cantarell clear-sans crosextra-caladea fanwood go karla mononoki mplus paratype prociono
  quattrocento sil-charis yrsa-rasa
)

# Photographs, paintings, game art and clip art. The benchmark's photographs are in none of these.
TRAINING_ARTWORK=(
  fillets-ng-data hedgewars-data lomiri-wallpapers-16.04 openclipart-png plasma-workspace-wallpapers
  python3-skimage tuxtype-data wesnoth-1.16-data wesnoth-1.16-trow
)

# unpack FOLDER PACKAGE...: gives each package a folder of its own.
unpack() {
  local folder=$MATERIALS/$1 package missing=()
  shift
  for package in "$@"; do
    [ -d "$folder/$package" ] || missing+=("$package")
  done
  [ "${#missing[@]}" != 0 ] || return 0
  has apt-get || fail "generating pictures needs apt-get, to fetch fonts and photographs"
  say "unpacking ${#missing[@]} packages in $folder"
  mkdir -p "$folder"
  (cd "$folder" && apt-get download -qq "${missing[@]}") || fail "apt-get cannot fetch them"
  for package in "${missing[@]}"; do
    dpkg-deb --extract "$folder/${package}"_*.deb "$folder/$package"
    rm "$folder/${package}"_*.deb
  done
}

need_training_fonts() {
  unpack training-fonts "${TRAINING_FONTS[@]/#/fonts-}"
}

need_training_artwork() {
  unpack training-artwork "${TRAINING_ARTWORK[@]}"
}

need_unseen_materials() {
  unpack unseen-fonts "${UNSEEN_FONTS[@]/#/fonts-}"
  unpack photographs mate-backgrounds
}
