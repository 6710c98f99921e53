#!/bin/bash
# build.sh CACHE OUT: makes an SD card of Debian for qemu's Pi 3B in OUT. Needs root, for chroot and file owners.
# It only unpacks packages: nothing is installed on this machine, and nothing runs under emulation.
set -euo pipefail
umask 022
kit=$(dirname "$(realpath "$0")")
mkdir -p "$1" "$2"
out=$(realpath "$2")
cd "$1"
dir=$PWD
suite=trixie
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | sed -n 1p)
[ -n "$mirror" ] || { echo "apt knows no Debian mirror. Run apt-get update." >&2; exit 1; }

# private ARCH COMMAND...: apt-get or apt-cache, with lists and a cache of its own.
private() { APT_CONFIG=$dir/apt/$1/apt.conf "${@:2}"; }

prepare_apt() {
    local state=$dir/apt/$1
    mkdir -p "$state"/{lists/partial,archives/partial,none,extra}
    : >"$state/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$state/sources.list"
    apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http Acquire::https >"$state/apt.conf"
    cat >>"$state/apt.conf" <<CONF
APT { Architecture "$1"; Architectures { "$1"; }; Install-Recommends "false"; Sandbox::User "root"; };
Acquire { Languages "none"; IndexTargets::deb::DEP-11::DefaultEnabled "false"; };
Dir { Cache "$state"; State "$state"; State::status "$state/status"; };
Dir::Etc { Parts "$state/none"; SourceParts "$state/none"; SourceList "$state/sources.list"; };
CONF
    private "$1" apt-get -qq update
}

unpack() { dpkg-deb --fsys-tarfile "$2" | tar -xp --numeric-owner --keep-directory-symlink -C "$1" "${@:3}"; }

new_root() {
    rm -rf "$1"
    mkdir -p "$1"/usr/{bin,sbin,lib,lib64}
    ln -s usr/{bin,sbin,lib,lib64} "$1"
}

fetch() {
    prepare_apt arm64
    prepare_apt amd64
    private arm64 apt-cache depends linux-image-arm64 | sed -n 's/.*Depends: linux-image-//p' >release
    local release base
    release=$(cat release)
    base=${release%-arm64}
    private amd64 apt-get -qqy -d install qemu-system-arm device-tree-compiler gcc-14-aarch64-linux-gnu \
        libc6-dev-arm64-cross "linux-kbuild-$base" make kmod cpio dash coreutils sed grep findutils mawk
    private arm64 apt-get -qqy -d install '?essential' apt adduser systemd-sysv udev dbus kmod mount procps mawk \
        busybox-static default-jre-headless gpiod libasound2t64 alsa-utils kbd iproute2 python3-minimal \
        bluez bluez-test-tools
    (cd apt/arm64/extra && private arm64 apt-get -qq download "linux-image-$release" "linux-headers-$release" \
        "linux-headers-$base-common")
}

tools() {
    new_root tools
    for deb in apt/amd64/archives/*.deb apt/arm64/extra/linux-headers-*.deb; do unpack tools "$deb"; done
    mkdir -p tools/{dev,tmp,stage}
    mknod -m 666 tools/dev/null c 1 3
    ln -s mawk tools/usr/bin/awk
}

# dpkg is told that each package is installed, and the few maintainer scripts that matter are done by hand.
packages() {
    new_root base
    local info=base/var/lib/dpkg/info name
    mkdir -p $info base/var/lib/dpkg/updates
    echo 1 >$info/format
    for deb in apt/arm64/archives/*.deb; do
        name=$(dpkg-deb -W --showformat '${binary:Package}' "$deb")
        [ "$(dpkg-deb -f "$deb" Multi-Arch)" = same ] || name=${name%:*}
        unpack base "$deb" -v | sed 's|^\./$|./.|; s|^\.||; s|/$||' >"$info/$name.list"
        { dpkg-deb -f "$deb" && printf 'Status: install ok installed\n\n'; } >>base/var/lib/dpkg/status
    done
    unpack base apt/arm64/extra/linux-image-*.deb
    cp base/usr/share/base-passwd/passwd.master base/etc/passwd
    cp base/usr/share/base-passwd/group.master base/etc/group
    cp base/usr/share/libc-bin/nsswitch.conf base/etc
    ln -s mawk base/usr/bin/awk
    ln -s ../lib/jvm/default-java/bin/java base/usr/bin/java
    mv base/boot/vmlinuz-* kernel
    mv base/usr/lib/linux-image-*/broadcom/bcm2837-rpi-3-b.dtb debian.dtb
    # Drivers for parts that qemu lacks would only hang or crash.
    rm -rf base/usr/lib/linux-image-* base/usr/share/{doc,locale}/* \
        base/usr/lib/modules/*/kernel/drivers/{gpu,net,media,staging,thermal,cpufreq,watchdog,i2c/busses}
    find base/usr/lib/modules/*/kernel/net -mindepth 1 -maxdepth 1 ! -name bluetooth ! -name rfkill -exec rm -r {} +
}

put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

# device_tree SPI PWM: each is "okay" or "disabled", as dtparam=spi and dtoverlay=pwm in config.txt would make it.
device_tree() {
    cp debian.dtb tools/stage
    chroot tools dtc -q -I dtb /stage/debian.dtb >debian.dts
    local spi_pins
    spi_pins=$(chroot tools fdtget /stage/debian.dtb /soc/gpio@7e200000/spi0-gpio7 phandle)
    cat debian.dts - <<DTS | chroot tools dtc -q -O dtb >"$out/spi-$1-pwm-$2.dtb"
/ {
    model = "Raspberry Pi 3 Model B Rev 1.2";
    /* qemu has no PWM, so the real driver gets spare RAM for registers. */
    pwm_clock: pwm-clock { compatible = "fixed-clock"; #clock-cells = <0>; clock-frequency = <10000000>; };
    pwm@3e000000 {
        status = "$2";
        compatible = "brcm,bcm2835-pwm";
        reg = <0x3e000000 0x28>;
        clocks = <&pwm_clock>;
        #pwm-cells = <3>;
    };
    wifi-pwrseq { status = "disabled"; };
    soc {
        pwm@7e20c000 { status = "disabled"; };
        mmc@7e300000 { status = "disabled"; };
        serial@7e201000 { /delete-node/ bluetooth; };
        spi@7e204000 {
            status = "$1";
            pinctrl-names = "default";
            pinctrl-0 = <$spi_pins>;
            /delete-property/ dmas;
            /delete-property/ dma-names;
            /* Debian's spidev binds only to listed chips. */
            spidev@0 { compatible = "rohm,dh2228fv"; reg = <0>; spi-max-frequency = <125000000>; };
        };
    };
};
DTS
}

card() {
    local release
    release=$(cat release)
    rm -rf root initrd.d tools/stage/*
    cp -al base root
    for spi in okay disabled; do
        for pwm in okay disabled; do device_tree $spi $pwm; done
    done
    cp kernel "$out"

    cp "$kit"/{spitap,gpiomem,pad}.c tools/stage
    echo 'obj-m := spitap.o gpiomem.o' >tools/stage/Kbuild
    chroot tools make -s -C "/usr/src/linux-headers-$release" M=/stage CONFIG_DEBUG_INFO_BTF_MODULES= modules
    chroot tools aarch64-linux-gnu-gcc-14 -O2 -Wall -o /stage/pad /stage/pad.c
    install -D tools/stage/pad root/usr/local/bin/pad
    cp tools/stage/{spitap,gpiomem}.ko "root/usr/lib/modules/$release"
    mkdir -p tools/stage/lib
    mv root/usr/lib/modules tools/stage/lib
    chroot tools depmod -b /stage "$release"

    mkdir -p initrd.d/{dev,root,modules}
    cp root/usr/bin/busybox initrd.d
    local number=10
    for module in $(chroot tools modprobe -d /stage -S "$release" -aD crc32c_generic ext4 bcm2835 |
        awk '$1 == "insmod" && !seen[$2]++ {print $2}'); do
        number=$((number + 1))
        xz -dc "tools$module" >initrd.d/modules/$number.ko
    done
    mv tools/stage/lib/modules root/usr/lib
    put initrd.d/init <<'INIT'
#!/busybox sh
/busybox mount -t devtmpfs dev /dev
for module in /modules/*; do /busybox insmod $module; done
until [ -b /dev/mmcblk? ]; do /busybox sleep 0.2; done
/busybox mount -t ext4 -o noatime /dev/mmcblk? /root
exec /busybox switch_root /root /sbin/init
INIT
    chmod +x initrd.d/init
    mv initrd.d tools/stage
    chroot tools sh -c 'cd /stage/initrd.d && find . | cpio --quiet -oH newc' >"$out/initrd"

    # Raspberry Pi OS gives the header to these groups, and PWM's files to gpio after each export.
    printf 'g %s -\n' gpio spi i2c | put root/etc/sysusers.d/header.conf
    put root/etc/udev/rules.d/99-header.rules <<'RULES'
SUBSYSTEM=="gpio", MODE="0660", GROUP="gpio"
KERNEL=="gpiomem", MODE="0660", GROUP="gpio"
SUBSYSTEM=="spidev", MODE="0660", GROUP="spi"
SUBSYSTEM=="i2c-dev", MODE="0660", GROUP="i2c"
SUBSYSTEM=="pwm", ACTION=="add|change", RUN+="/bin/chgrp -R gpio %S%p", RUN+="/bin/chmod -R g=u %S%p"
KERNEL=="gpiochip0", SYMLINK+="gpiochip4"
ATTRS{name}=="test pad", KERNEL=="event*", SYMLINK+="input/by-id/test-pad-event-joystick"
RULES
    printf '%s\n' spitap gpiomem uinput evdev | put root/etc/modules-load.d/test.conf
    printf '%s\n' dtparam=spi=on dtoverlay=pwm,pin=12,func=4 core_freq=250 core_freq_min=250 |
        put root/boot/firmware/config.txt
    echo 'console=tty1 rootwait spidev.bufsiz=65536' >root/boot/firmware/cmdline.txt
    echo '127.0.0.1 localhost pi' >root/etc/hosts
    echo pi >root/etc/hostname
    echo 0123456789abcdef0123456789abcdef >root/etc/machine-id
    local units=root/etc/systemd/system
    put $units/test-shell.service <<'UNIT'
[Unit]
Description=Root shell for the scenarios
After=basic.target
[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo SHELL-UP; cat | bash'
StandardInput=tty
StandardOutput=tty
TTYPath=/dev/ttyAMA0
Restart=always
UNIT
    # The guest's clock is the host's, so a busy host would trip limits that are not under test.
    put $units/wallkick.service.d/patience.conf <<'UNIT'
[Service]
WatchdogSec=600
TimeoutStartSec=900
TimeoutStopSec=120
UNIT
    mkdir -p $units/multi-user.target.wants
    ln -s ../test-shell.service $units/multi-user.target.wants
    for unit in {getty,timers}.target {dev-{hugepages,mqueue},sys-kernel-{config,debug,tracing},sys-fs-fuse-connections}.mount \
        {serial-getty@,modprobe@,ldconfig,systemd-{hwdb-update,journal-catalog-update,firstboot,binfmt}}.service; do
        ln -s /dev/null $units/$unit
    done
    # The card's last 64 MiB lie outside the file system, and carry files from the host.
    mkfs.ext4 -q -F -d root -E lazy_itable_init=0,lazy_journal_init=0 "$out/card.img" 960M
    truncate -s 1G "$out/card.img"
    rm -rf root
}

recipe=$(declare -f fetch tools packages | sha256sum)
if [ "$(cat unpacked 2>/dev/null)" != "$recipe" ]; then
    fetch
    tools
    packages
    echo "$recipe" >unpacked
fi
card
