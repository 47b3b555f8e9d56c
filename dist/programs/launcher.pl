# Starts a program in namespaces. It is in Perl because Node cannot make these system calls, and
# Debian and Ubuntu always have Perl. All privileged work happens in this one process, which has
# loaded its code from the host: no program in the sandbox's view ever runs with privilege.
#
# Arguments are `name=value` options, `--`, and the program. src/sandbox/launcher.ts describes the
# options. There are three processes: this one waits outside, its child is pid 1 of the new pid
# namespace, and the grandchild becomes the program. When pid 1 ends, the kernel ends all inside.
use strict;
$SIG{__DIE__} = sub { print STDERR "isolation: $_[0]"; exit 126 };

my %all;
while ((my $word = shift @ARGV) ne '--') {
  my ($name, $value) = split /=/, $word, 2;
  push @{ $all{$name} }, $value;
}
sub every { @{ $all{ $_[0] } // [] } }
sub option { (every $_[0])[0] }
my ($uid, $gid) = map { 0 + option $_ } 'uid', 'gid';
my $is_unprivileged = $> != 0;
my $has_own_view = defined option 'mount';

# The numbers of the system calls, on x64 and on arm64.
my %CALLS = (
  capset => [126, 91], mount => [165, 40], mount_setattr => [442, 442], pidfd_open => [434, 434],
  prctl => [157, 167], setgroups => [116, 159], setns => [308, 268], setresgid => [119, 149],
  setresuid => [117, 147], setsid => [112, 157], umount2 => [166, 39], unshare => [272, 97],
);
my ($NEW_MOUNT, $NEW_IPC, $NEW_USER, $NEW_PID, $NEW_NET) = (1 << 17, 1 << 27, 1 << 28, 1 << 29, 1 << 30);
my ($MS_RDONLY, $MS_NOSUID, $MS_NODEV, $MS_NOEXEC, $MS_BIND, $MS_REC, $MS_PRIVATE) = (1, 2, 4, 8, 1 << 12, 1 << 14, 1 << 18);
my ($PR_SET_PDEATHSIG, $PR_SET_DUMPABLE, $PR_CAPBSET_DROP, $PR_SET_NO_NEW_PRIVS) = (1, 4, 24, 38);
my ($O_PATH, $AT_FDCWD, $AT_RECURSIVE, $MNT_DETACH, $SIGKILL) = (1 << 21, -100, 1 << 15, 2, 9);

sub attempt { my ($name, @args) = @_; syscall $CALLS{$name}[option('arch') eq 'arm64' ? 1 : 0], @args, (0) x (6 - @args) }
sub call { my $what = shift; my $result = attempt @_; $result >= 0 or die "$what: $!\n"; $result }
sub hold { sysopen my $handle, $_[0], $O_PATH or die "$_[0]: $!\n"; $handle }
sub path_of { '/proc/self/fd/' . fileno $_[0] }
sub write_to { my $file; open $file, '>', $_[0] and print $file $_[1] and close $file or die "$_[0]: $!\n" }
sub mount_on { my ($target, $type, $source, $flags, $data) = @_; call "mounting $type on $target", mount => $source, $target, $type, $flags, $data // 0 }
sub exit_code { $? & 127 ? 128 + ($? & 127) : $? >> 8 }

sub remove_tree {
  my ($path) = @_;
  return unlink $path if -l $path or not -d _;
  opendir my $folder, $path or return;
  my @names = grep !/^\.\.?\z/, readdir $folder;
  closedir $folder;
  remove_tree("$path/$_") for @names;
  rmdir $path;
}

sub set_read_only {
  my ($path, $is_read_only, $flags) = @_;
  my $change = pack 'Q4', $is_read_only ? (1, 0) : (0, 1), 0, 0;
  attempt(mount_setattr => $AT_FDCWD, $path, $flags, $change, length $change) == 0;
}

# Earlier launches have let the agent write on the way to a mount point, so no link is followed.
# Nothing is made or removed on the host itself. Returns false if the target has gone from there.
my %is_private;
sub make_mount_point {
  my ($target, $is_folder) = @_;
  my ($path, $may_change) = ('', 0);
  for my $name (grep length, split m{/}, $target) {
    $may_change = $is_private{$path} // $may_change;
    $path .= "/$name";
    my $needs_folder = $is_folder || $path ne $target;
    next if lstat $path and not -l _ and !-d _ == !$needs_folder;
    return lstat($path) && die "$path is no longer what it was when the task began\n" unless $may_change;
    remove_tree $path;
    $needs_folder ? mkdir $path, 0755 : write_to $path, '' or die "$path: $!\n";
    chown $uid, $gid, $path;
  }
  1;
}

sub build_view {
  my @mounts = map { [split /:/, $_, 2] } every 'mount';
  my @sources = every 'source';
  # The mounts cover the sources, so all are opened first.
  my @held = map { $mounts[$_][0] =~ /^(?:overlay|read|write)$/ ? hold $sources[$_] : undef } 0 .. $#mounts;
  my @lower = map { $_->[0] eq 'overlay' ? hold $_->[1] : undef } @mounts;
  my @mounted;
  for my $index (0 .. $#mounts) {
    my ($kind, $target) = @{ $mounts[$index] };
    my $source = $held[$index] && path_of $held[$index];
    if ($kind eq 'link') { symlink $sources[$index], $target or die "$target: $!\n"; next }
    make_mount_point $target, !$source || -d $source or next;
    push @mounted, $mounts[$index];
    $is_private{$target} = $kind eq 'tmpfs' || $sources[$index] ne $target if $kind ne 'pin';
    if ($kind eq 'overlay') {
      remove_tree "$source/work";
      mkdir "$source/work", 0700;
      # With redirects, renaming the parent of a hidden folder would uncover it at the next launch.
      # Without "volatile", unmounting would wait until the whole disk is synced.
      my $mode = $is_unprivileged ? 'userxattr' : 'redirect_dir=nofollow';
      my $layers = 'lowerdir=' . path_of($lower[$index]) . ",upperdir=$source/upper,workdir=$source/work";
      mount_on $target, 'overlay', 'longhaul', $MS_NOSUID | $MS_NODEV, "$layers,$mode,index=off,volatile";
    }
    elsif ($kind eq 'tmpfs') { mount_on $target, 'tmpfs', 'longhaul', $MS_NOSUID | $MS_NODEV, 'mode=777' }
    elsif ($kind eq 'devpts') { mount_on $target, 'devpts', 'longhaul', $MS_NOSUID, 'newinstance,ptmxmode=666' }
    else { mount_on $target, 'bind', $source // $target, $MS_BIND | $MS_REC }
  }
  set_read_only '/', 1, $AT_RECURSIVE or die "making / read-only, which takes Linux 5.12: $!\n";
  for (@mounted) {
    my ($kind, $target) = @$_;
    if ($kind eq 'read') { set_read_only $target, 1, $AT_RECURSIVE or die "$target: $!\n" }
    # What is read-only on the host may be locked so.
    else { set_read_only $target, 0, $AT_RECURSIVE or set_read_only $target, 0, 0 }
  }
}

sub cover_paths {
  for my $path (grep -e, every 'read-only') {
    mount_on $path, 'bind', $path, $MS_BIND | $MS_REC;
    set_read_only $path, 1, $AT_RECURSIVE or die "$path: $!\n";
  }
  for my $path (every 'hide') {
    if (-d $path) { mount_on $path, 'tmpfs', 'longhaul', $MS_RDONLY }
    elsif (-e $path) { mount_on $path, 'bind', '/dev/null', $MS_BIND }
  }
}

sub start_loopback {
  my ($AF_INET, $SOCK_DGRAM, $SIOCSIFFLAGS, $IFF_UP) = (2, 2, 0x8914, 1);
  my $request = pack 'a16 s x22', 'lo', $IFF_UP;
  my $socket;
  socket $socket, $AF_INET, $SOCK_DGRAM, 0 and ioctl $socket, $SIOCSIFFLAGS, $request or die "loopback: $!\n";
  write_to '/proc/sys/net/ipv4/ip_unprivileged_port_start', 0;
}

sub mount_proc {
  mount_on '/proc', 'proc', 'proc', $MS_NOSUID | $MS_NODEV | $MS_NOEXEC;
  # Root may write these without any capability.
  for my $path (grep -e, map "/proc/$_", qw(sys sysrq-trigger irq bus fs)) {
    mount_on $path, 'bind', $path, $MS_BIND | $MS_REC;
    set_read_only $path, 1, $AT_RECURSIVE or die "$path: $!\n";
  }
}

# In a user namespace of its own, a program could rename what is a mount point here, and so uncover
# it. The kernel gives none to a process whose root is covered, which it takes for a chroot.
sub forbid_user_namespaces { mount_on '/', 'bind', '/', $MS_BIND | $MS_REC }

sub drop_privilege {
  # Root keeps CHOWN, DAC_OVERRIDE and FOWNER, for a workspace that belongs to another user.
  my $kept = $uid == 0 ? 0b1011 : 0;
  for my $capability (0 .. 63) { attempt prctl => $PR_CAPBSET_DROP, $capability unless $kept >> $capability & 1 }
  unless ($is_unprivileged) {
    call 'leaving the groups', setgroups => 0, 0;
    call 'changing the group', setresgid => $gid, $gid, $gid;
    call 'changing the user', setresuid => $uid, $uid, $uid;
  }
  call 'dropping capabilities', capset => pack('L2', 0x20080522, 0), pack('L6', $kept, $kept, 0, 0, 0, 0);
  call 'refusing new privileges', prctl => $PR_SET_NO_NEW_PRIVS, 1;
  call 'hiding pid 1', prctl => $PR_SET_DUMPABLE, 0;
}

sub enter_user_namespace {
  return unless $is_unprivileged;
  call 'creating a user namespace', unshare => $NEW_USER;
  write_to '/proc/self/setgroups', 'deny';
  write_to '/proc/self/uid_map', "$uid $uid 1";
  write_to '/proc/self/gid_map', "$gid $gid 1";
}

sub join_namespaces {
  my ($pid, $expected) = split / /, $_[0];
  my @names = (($is_unprivileged ? 'user' : ()), (option('network') ? 'net' : ()), ($has_own_view ? () : 'mnt'));
  my @handles = map { open my $handle, '<', "/proc/$pid/ns/$_" or die "the sandbox is gone: $!\n"; $handle } @names;
  readlink "/proc/$pid/ns/mnt" eq $expected or die "the sandbox is gone\n";
  call 'entering the sandbox', setns => fileno $_, 0 for @handles;
}

if (my @paths = every 'remove') {
  enter_user_namespace;
  remove_tree $_ for @paths;
  exit 0;
}

if (my $from = option 'link-from') {
  local $ENV{PATH} = '/usr/bin:/bin';
  system 'find', $from, '-type', 'f', '-newer', $_, '-delete' for every 'drop-newer';
  system 'cp', '-alfT', "$from/$_", option('link-to') . "/$_" for every 'link';
  exit 0;
}

# sudo resets the environment and anyone can read arguments, so it comes from the shell outside.
my %variables = do {
  local $/ = "\0";
  open my $file, '<', '/proc/' . option('shell') . '/environ' or die "reading the environment: $!\n";
  map { chomp; /=/ ? split /=/, $_, 2 : () } <$file>;
};
my $prefix = option 'held-prefix';
$variables{ substr $_, length $prefix } = delete $variables{$_} for grep { index($_, $prefix) == 0 } keys %variables;

my @owners = map { call 'watching the caller', pidfd_open => 0 + $_, 0 } option('shell'), every 'owner';
opendir my $host_proc, '/proc' or die "/proc: $!\n";
my $pid_file;
open $pid_file, '>', option 'pid-file' or die "pid file: $!\n" if option 'pid-file';
chdir '/';

my $keeper = option 'join';
$keeper ? join_namespaces $keeper : enter_user_namespace;
my $network = option('network') && !$keeper ? $NEW_NET : 0;
call 'creating namespaces', unshare => $NEW_MOUNT | $NEW_PID | $NEW_IPC | $network;
mount_on '/', 'none', 'none', $MS_REC | $MS_PRIVATE;
start_loopback if $network;
syswrite STDOUT, "$$ " . readlink('/proc/self/ns/mnt') . "\n" if option 'announce';

# Whoever stops the task signals the program itself, which needs its time to end in order.
$SIG{$_} = 'IGNORE' for qw(TERM INT HUP);
# A terminal or a pipe can be opened again through /proc, and a socket cannot. So with this relay,
# the program's children cannot pass their words off as its output.
my ($AF_UNIX, $SOCK_STREAM, $relayed, $output) = (1, 1);
socketpair $relayed, $output, $AF_UNIX, $SOCK_STREAM, 0 or die "socket: $!\n" if option 'relay-output';
sub relay { sysread $relayed, my $bytes, 1 << 16 or return; $| = 1; print $bytes; 1 }

my $init = fork // die "fork: $!\n";
if ($init) {
  close $output if $output;
  my @endings = (@owners, call 'watching pid 1', pidfd_open => $init, 0);
  my ($watched, $ready) = ('', '');
  vec($watched, $_, 1) = 1 for @endings, $relayed ? fileno $relayed : ();
  until (grep { vec $ready, $_, 1 } @endings) {
    if (select($ready = $watched, undef, undef, undef) < 0) { $ready = ''; next }
    vec($watched, fileno $relayed, 1) = 0 if $relayed and vec $ready, fileno $relayed, 1 and not relay;
  }
  kill 'KILL', $init;
  waitpid $init, 0;
  my $code = exit_code;
  1 while $relayed and relay;
  exit $code;
}
close $relayed and open STDOUT, '>&', $output or die "stdout: $!\n" if $output;

# A process group would reach across the pid namespace.
call 'starting a session', 'setsid';
for my $descriptor (@owners) { open my $handle, '<&=', $descriptor }
build_view if $has_own_view;
call "unmounting $_", umount2 => $_, $MNT_DETACH for every 'unmount';
cover_paths;
# Those who join start from the view as it is now.
call 'copying the view', unshare => $NEW_MOUNT unless $keeper;
mount_proc;
forbid_user_namespaces;
drop_privilege;
call 'following the launcher', prctl => $PR_SET_PDEATHSIG, $SIGKILL;

my $program = fork // die "fork: $!\n";
if ($program == 0) {
  chdir $host_proc and syswrite $pid_file, readlink('self') . "\n" if $pid_file;
  chdir option 'cwd' or die option('cwd') . ": $!\n";
  # In its environment, Claude Code's hooks and tools could read a subscription token.
  my ($token, $reader, $writer) = delete $variables{CLAUDE_CODE_OAUTH_TOKEN};
  if ($token) {
    local $^F = 1 << 10;
    pipe $reader, $writer and print $writer $token and close $writer or die "pipe: $!\n";
    $variables{CLAUDE_CODE_OAUTH_TOKEN_FILE_DESCRIPTOR} = fileno $reader;
  }
  %ENV = (%variables, PWD => option 'cwd');
  $SIG{$_} = 'DEFAULT' for qw(TERM INT HUP);
  exec { $ARGV[0] } @ARGV or print STDERR "$ARGV[0]: $!\n";
  exit 127;
}
closedir $host_proc;
close $pid_file if $pid_file;
1 until wait == $program;
exit exit_code;
