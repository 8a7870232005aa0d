format: 1
id: paraphrase
title: "One request, said many ways"
instruction: "The app can do one of these with the last recording: delete (remove it for good), share (send it to someone), pin (keep it at the top of the list), transcribe (turn it into text), play (let the user hear it), rename (change its title). Name the action the user wants, then confirm it to the user in one short sentence."
choices: [delete, share, pin, transcribe, play, rename]
max_tokens: 32
baseline: cue_words
cases:
  - id: paraphrase-01
    split: test
    group: share-test
    memo: "Send this one to my sister."
    choice: "share"
    reference: "Share. It's on its way to your sister."
    tags: [easy]
  - id: paraphrase-02
    split: test
    group: share-test
    memo: "can you get that over to marek"
    choice: "share"
    reference: "Share: Marek will have it in a moment."
    tags: [easy, no-punctuation]
  - id: paraphrase-03
    split: test
    group: share-test
    memo: "Noemi, over in Lima, really ought to hear this."
    choice: "share"
    reference: "Share. I'll send it to Noemi."
    tags: [medium]
  - id: paraphrase-04
    split: test
    group: delete-test
    memo: "Get rid of that last one."
    choice: "delete"
    reference: "Delete. The last recording is gone."
    tags: [easy]
  - id: paraphrase-05
    split: dev
    group: share-dev
    memo: "Forward that recording to the landlord."
    choice: "share"
    reference: "Share. Forwarding it to the landlord."
    tags: [easy]
  - id: paraphrase-06
    split: test
    group: share-test
    memo: "email it to the accountant please"
    choice: "share"
    reference: "Share. I'm emailing it to your accountant."
    tags: [easy, no-punctuation]
  - id: paraphrase-07
    split: test
    group: share-test
    memo: "Don't delete it, Hugo hasn't had his copy yet. Sort that out."
    choice: "share"
    reference: "Share. Hugo is getting his copy now."
    tags: [hard, misleading-cue, negation]
  - id: paraphrase-08
    split: test
    group: pin-test
    memo: "keep that one at the top of my list"
    choice: "pin"
    reference: "Pin. It will stay at the top of your list."
    tags: [easy, no-punctuation]
  - id: paraphrase-09
    split: test
    group: share-test
    memo: "pop it in the family group chat"
    choice: "share"
    reference: "Share. Posted to the family chat."
    tags: [medium, no-punctuation]
  - id: paraphrase-10
    split: test
    group: share-test
    memo: "Share the last recording with Ayumi."
    choice: "share"
    reference: "Share. Ayumi has it now."
    tags: [easy]
  - id: paraphrase-11
    split: test
    group: transcribe-test
    memo: "Turn that recording into text."
    choice: "transcribe"
    reference: "Transcribe. I'm turning it into text."
    tags: [easy]
  - id: paraphrase-12
    split: test
    group: share-test
    memo: "The whole crew needs this in their inboxes before the shift starts."
    choice: "share"
    reference: "Share. Sending it to the whole crew."
    tags: [medium]
  - id: paraphrase-13
    split: dev
    group: delete-dev
    memo: "that was just my pocket rustling no point keeping it"
    choice: "delete"
    reference: "Delete. I've removed that recording."
    tags: [medium, no-punctuation]
  - id: paraphrase-14
    split: test
    group: share-test
    memo: "grandpa will want to play this on his own phone so make sure he gets it"
    choice: "share"
    reference: "Share. Off it goes to Grandpa's phone."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-15
    split: test
    group: play-test
    memo: "Let me hear that back."
    choice: "play"
    reference: "Play. Here it comes."
    tags: [easy]
  - id: paraphrase-16
    split: test
    group: share-test
    memo: "Text that clip to the coach."
    choice: "share"
    reference: "Share. The coach will get the clip by message."
    tags: [easy]
  - id: paraphrase-17
    split: test
    group: share-test
    memo: "loop dimitri in on this one"
    choice: "share"
    reference: "Share. Dimitri is being sent the recording."
    tags: [medium, no-punctuation]
  - id: paraphrase-18
    split: test
    group: rename-test
    memo: "call that one kitchen measurements"
    choice: "rename"
    reference: "Rename. It's now called Kitchen measurements."
    tags: [easy, no-punctuation]
  - id: paraphrase-19
    split: test
    group: share-test
    memo: "AirDrop it to the guy sitting next to me."
    choice: "share"
    reference: "Share. Looking for his device to send it."
    tags: [medium]
  - id: paraphrase-20
    split: dev
    group: pin-dev
    memo: "Stick that memo above all the others."
    choice: "pin"
    reference: "Pin. It now sits above the rest."
    tags: [easy]
  - id: paraphrase-21
    split: test
    group: share-test
    memo: "rename it to uh no leave the name just fire it off to salma"
    choice: "share"
    reference: "Share. Sent to Salma as it is."
    tags: [hard, self-correction, misleading-cue, no-punctuation]
  - id: paraphrase-22
    split: test
    group: share-test
    memo: "Pass this along to the night supervisor."
    choice: "share"
    reference: "Share. I've passed it to the night supervisor."
    tags: [easy]
  - id: paraphrase-23
    split: test
    group: delete-test
    memo: "i'd never share that one it's mortifying i want no trace of it left"
    choice: "delete"
    reference: "Delete. That recording has been erased."
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: paraphrase-24
    split: test
    group: share-test
    memo: "i promised the choir they'd each get this tonight"
    choice: "share"
    reference: "Share. The choir will receive it tonight."
    tags: [medium, no-punctuation]
  - id: paraphrase-25
    split: test
    group: share-test
    memo: "Give me a link I can hand out to the students."
    choice: "share"
    reference: "Share. Here's a link for your students."
    tags: [medium]
  - id: paraphrase-26
    split: dev
    group: transcribe-dev
    memo: "type up what i just said"
    choice: "transcribe"
    reference: "Transcribe. Typing it up for you now."
    tags: [easy, no-punctuation]
  - id: paraphrase-27
    split: test
    group: share-test
    memo: "Odile does our transcribing, by ear, so all she needs from you is the audio."
    choice: "share"
    reference: "Share. The audio is going to Odile."
    tags: [hard, misleading-cue]
  - id: paraphrase-28
    split: test
    group: pin-test
    memo: "I'll need this one every day, so don't let newer memos push it down."
    choice: "pin"
    reference: "Pin. Newer memos won't push it down."
    tags: [medium]
  - id: paraphrase-29
    split: test
    group: share-test
    memo: "whatsapp that to my brother"
    choice: "share"
    reference: "Share. Your brother will get it on WhatsApp."
    tags: [easy, no-punctuation]
  - id: paraphrase-30
    split: test
    group: share-test
    memo: "Put it up on the team channel so everyone's got it."
    choice: "share"
    reference: "Share. It's going up on the team channel."
    tags: [medium]
  - id: paraphrase-31
    split: test
    group: transcribe-test
    memo: "i'm in the quiet carriage so i'd rather read it than listen"
    choice: "transcribe"
    reference: "Transcribe. You'll have it to read shortly."
    tags: [medium, no-punctuation]
  - id: paraphrase-32
    split: test
    group: share-test
    memo: "that's the one with the gate pin in it and the dog walker needs to have it"
    choice: "share"
    reference: "Share. I'm sending it to the dog walker."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-33
    split: dev
    group: play-dev
    memo: "I want to listen to the last one."
    choice: "play"
    reference: "Play. Starting your last recording."
    tags: [easy]
  - id: paraphrase-34
    split: test
    group: share-test
    memo: "Attach it to a message for Dr Fontaine."
    choice: "share"
    reference: "Share. Attached to a message for Dr Fontaine."
    tags: [easy]
  - id: paraphrase-35
    split: test
    group: share-test
    memo: "zoltan missed the meeting and he's asking if he can have the recording so yes"
    choice: "share"
    reference: "Share. Zoltan will have the recording shortly."
    tags: [medium, no-punctuation]
  - id: paraphrase-36
    split: test
    group: play-test
    memo: "Did the blackbird come through on that? Put it on the speaker."
    choice: "play"
    reference: "Play. It's coming through the speaker now."
    tags: [medium]
  - id: paraphrase-37
    split: test
    group: share-test
    memo: "This shouldn't stay just with me. My co-founder needs it too."
    choice: "share"
    reference: "Share. Your co-founder is getting it too."
    tags: [medium]
  - id: paraphrase-38
    split: test
    group: share-test
    memo: "cher that with the plumber would you"
    choice: "share"
    reference: "Share. The plumber will receive it."
    tags: [hard, recognition-slip, no-punctuation]
  - id: paraphrase-39
    split: dev
    group: rename-dev
    memo: "Change its title to Tuesday rehearsal."
    choice: "rename"
    reference: "Rename. The title is now Tuesday rehearsal."
    tags: [easy]
  - id: paraphrase-40
    split: test
    group: rename-test
    memo: "Recording 47 tells me nothing. It should say Boiler noise."
    choice: "rename"
    reference: "Rename. It now says Boiler noise."
    tags: [medium]
  - id: paraphrase-41
    split: test
    group: share-test
    memo: "Let Thandiwe have a copy."
    choice: "share"
    reference: "Share. A copy is heading to Thandiwe."
    tags: [easy]
  - id: paraphrase-42
    split: test
    group: share-test
    memo: "ping it across to legal"
    choice: "share"
    reference: "Share. Legal will have it right away."
    tags: [medium, no-punctuation]
  - id: paraphrase-43
    split: test
    group: delete-test
    memo: "That take was rubbish. Into the bin with it."
    choice: "delete"
    reference: "Delete. That take is in the bin."
    tags: [medium]
  - id: paraphrase-44
    split: test
    group: share-test
    memo: "No need to play it back, I know what I said. Just get it to Ferran."
    choice: "share"
    reference: "Share. Going straight to Ferran."
    tags: [hard, misleading-cue, negation]
  - id: paraphrase-45
    split: test
    group: share-test
    memo: "post this for my followers"
    choice: "share"
    reference: "Share. Posting it for your followers."
    tags: [easy, no-punctuation]
  - id: paraphrase-46
    split: dev
    group: share-dev
    memo: "my midwife asked for that one so let her have it"
    choice: "share"
    reference: "Share. Your midwife will get it now."
    tags: [medium, no-punctuation]
  - id: paraphrase-47
    split: test
    group: share-test
    memo: "Could my daughter in Perth get this by the time she wakes up?"
    choice: "share"
    reference: "Share. It'll be waiting for your daughter."
    tags: [medium]
  - id: paraphrase-48
    split: test
    group: pin-test
    memo: "i'm sick of scrolling every time i want to play it so make it always show first"
    choice: "pin"
    reference: "Pin. It will always show first."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-49
    split: test
    group: share-test
    memo: "bin it actually wait no the insurers wanted it so off it goes to them"
    choice: "share"
    reference: "Share. It's off to the insurers."
    tags: [hard, self-correction, no-punctuation]
  - id: paraphrase-50
    split: test
    group: share-test
    memo: "Mail the audio to the radio station."
    choice: "share"
    reference: "Share. The station will get the audio by mail."
    tags: [easy]
  - id: paraphrase-51
    split: dev
    group: delete-dev
    memo: "Erase what I just recorded."
    choice: "delete"
    reference: "Delete. It has been erased."
    tags: [easy]
  - id: paraphrase-52
    split: test
    group: transcribe-test
    memo: "Don't send it anywhere. I only need the words on screen so I can copy a quote."
    choice: "transcribe"
    reference: "Transcribe. The words will appear on screen."
    tags: [hard, misleading-cue, negation]
  - id: paraphrase-53
    split: test
    group: share-test
    memo: "circulate that among the trustees"
    choice: "share"
    reference: "Share. Circulating it to the trustees."
    tags: [medium, no-punctuation]
  - id: paraphrase-54
    split: test
    group: share-test
    memo: "Give Anouk access to this one."
    choice: "share"
    reference: "Share. Anouk now has access."
    tags: [medium]
  - id: paraphrase-55
    split: test
    group: play-test
    memo: "before i delete anything i need to know how it sounds so go on"
    choice: "play"
    reference: "Play. Here's how it sounds."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-56
    split: test
    group: share-test
    memo: "It's my lines for the school play, and the director's waiting to receive them."
    choice: "share"
    reference: "Share. Your lines are on their way to the director."
    tags: [hard, misleading-cue]
  - id: paraphrase-57
    split: dev
    group: pin-dev
    memo: "don't rename it just fix it in first place so it never slides down the list"
    choice: "pin"
    reference: "Pin. It's fixed in first place."
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: paraphrase-58
    split: test
    group: share-test
    memo: "um yeah shoot that over to uh kwame"
    choice: "share"
    reference: "Share. Done, Kwame has it."
    tags: [easy, filler, no-punctuation]
  - id: paraphrase-59
    split: test
    group: rename-test
    memo: "i labelled it share prices by mistake it's meant to be shed prices"
    choice: "rename"
    reference: "Rename. The label now reads Shed prices."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-60
    split: test
    group: share-test
    memo: "My bandmates haven't got this riff yet. Fix that."
    choice: "share"
    reference: "Share. Your bandmates are getting the riff."
    tags: [medium]
  - id: paraphrase-61
    split: test
    group: share-test
    memo: "drop it in our slack for the designers"
    choice: "share"
    reference: "Share. Dropped into Slack for the designers."
    tags: [medium, no-punctuation]
  - id: paraphrase-62
    split: test
    group: delete-test
    memo: "wipe that recording off my phone"
    choice: "delete"
    reference: "Delete. It's wiped from your phone."
    tags: [easy, no-punctuation]
  - id: paraphrase-63
    split: test
    group: share-test
    memo: "Mine will get deleted when I hand this phone in, so Ingrid should have it on hers."
    choice: "share"
    reference: "Share. Sending it to Ingrid's phone."
    tags: [hard, misleading-cue]
  - id: paraphrase-64
    split: dev
    group: transcribe-dev
    memo: "I need that in writing, word for word."
    choice: "transcribe"
    reference: "Transcribe. You'll get every word in writing."
    tags: [medium]
  - id: paraphrase-65
    split: test
    group: share-test
    memo: "I'd like to share that with my study group."
    choice: "share"
    reference: "Share. Your study group will see it shortly."
    tags: [easy]
  - id: paraphrase-66
    split: test
    group: share-test
    memo: "bounce this to my manager and cc rosalind"
    choice: "share"
    reference: "Share. Sent to your manager, with Rosalind copied in."
    tags: [medium, no-punctuation]
  - id: paraphrase-67
    split: test
    group: pin-test
    memo: "Pin the one I just made."
    choice: "pin"
    reference: "Pin. Your newest recording is pinned."
    tags: [easy]
  - id: paraphrase-68
    split: test
    group: share-test
    memo: "i don't want to be the only one who's heard this so get it out to the other parents"
    choice: "share"
    reference: "Share. The other parents will each receive it."
    tags: [hard, negation, no-punctuation]
  - id: paraphrase-69
    split: dev
    group: play-dev
    memo: "no don't transcribe it i want it out loud in my own voice"
    choice: "play"
    reference: "Play. Here it is, out loud."
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: paraphrase-70
    split: test
    group: transcribe-test
    memo: "write out everything i said there"
    choice: "transcribe"
    reference: "Transcribe. Writing it all out now."
    tags: [easy, no-punctuation]
  - id: paraphrase-71
    split: test
    group: share-test
    memo: "The reporter's asked for the audio, and I'm happy for her to have it."
    choice: "share"
    reference: "Share. I'll get the audio to the reporter."
    tags: [medium]
  - id: paraphrase-72
    split: test
    group: share-test
    memo: "pin that no sorry wrong word i mean ping it to lorenzo"
    choice: "share"
    reference: "Share. Pinged over to Lorenzo."
    tags: [hard, self-correction, misleading-cue, no-punctuation]
  - id: paraphrase-73
    split: test
    group: play-test
    memo: "run it from the start with the volume up"
    choice: "play"
    reference: "Play. Starting from the top, volume up."
    tags: [easy, no-punctuation]
  - id: paraphrase-74
    split: dev
    group: rename-dev
    memo: "that one's not about tax at all so the heading ought to be pension questions"
    choice: "rename"
    reference: "Rename. The heading is now Pension questions."
    tags: [medium, no-punctuation]
  - id: paraphrase-75
    split: test
    group: share-test
    memo: "Beam it over to Cosmin's tablet."
    choice: "share"
    reference: "Share. Transferring it to Cosmin's tablet."
    tags: [medium]
  - id: paraphrase-76
    split: test
    group: rename-test
    memo: "Give it a new name, Lullaby draft."
    choice: "rename"
    reference: "Rename. Lullaby draft it is."
    tags: [easy]
  - id: paraphrase-77
    split: test
    group: share-test
    memo: "that belongs in my tutor's inbox not just sitting here"
    choice: "share"
    reference: "Share. It's going to your tutor's inbox."
    tags: [medium, no-punctuation]
  - id: paraphrase-78
    split: test
    group: delete-test
    memo: "Send it to Paloma. No, wait, don't. Nobody should ever hear it. Destroy it."
    choice: "delete"
    reference: "Delete. It's gone for good."
    tags: [hard, self-correction]
  - id: paraphrase-79
    split: dev
    group: share-dev
    memo: "Wiremu can't play it unless it reaches his phone, so see that it does."
    choice: "share"
    reference: "Share. It's heading to Wiremu's phone."
    tags: [hard, misleading-cue]
  - id: paraphrase-80
    split: test
    group: share-test
    memo: "just dm it to beatriz for me"
    choice: "share"
    reference: "Share. Beatriz has it in her messages."
    tags: [easy, no-punctuation]
  - id: paraphrase-81
    split: test
    group: pin-test
    memo: "Anchor it up top where I'll spot it whenever I open the app."
    choice: "pin"
    reference: "Pin. You'll see it up top every time."
    tags: [medium]
  - id: paraphrase-82
    split: test
    group: share-test
    memo: "The title's fine, so skip renaming. What's missing is that the client hasn't got it."
    choice: "share"
    reference: "Share. The client is about to get it."
    tags: [hard, misleading-cue]
  - id: paraphrase-83
    split: test
    group: transcribe-test
    memo: "Could I get that as a document, with paragraphs, instead of audio?"
    choice: "transcribe"
    reference: "Transcribe. I'm making a text version."
    tags: [medium]
  - id: paraphrase-84
    split: dev
    group: delete-dev
    memo: "I read my bank PIN out on that by accident. It can't exist."
    choice: "delete"
    reference: "Delete. That recording no longer exists."
    tags: [hard, misleading-cue]
  - id: paraphrase-85
    split: test
    group: share-test
    memo: "submit this to my speech therapist she's expecting it"
    choice: "share"
    reference: "Share. Submitted to your speech therapist."
    tags: [medium, no-punctuation]
  - id: paraphrase-86
    split: test
    group: play-test
    memo: "i've forgotten the tune i hummed so let's have it through my earbuds"
    choice: "play"
    reference: "Play. Your tune is starting in your earbuds."
    tags: [medium, no-punctuation]
  - id: paraphrase-87
    split: test
    group: share-test
    memo: "so you know how yasmin's always saying i never keep her posted well this one's for her off you go"
    choice: "share"
    reference: "Share. This one is going to Yasmin."
    tags: [hard, filler, no-punctuation]
  - id: paraphrase-88
    split: dev
    group: pin-dev
    memo: "That should be the first thing on the list, permanently."
    choice: "pin"
    reference: "Pin. It stays first on the list."
    tags: [medium]
  - id: paraphrase-89
    split: test
    group: rename-test
    memo: "the title's got a typo there should be two t's in ottawa"
    choice: "rename"
    reference: "Rename. The title now spells Ottawa correctly."
    tags: [medium, no-punctuation]
  - id: paraphrase-90
    split: dev
    group: transcribe-dev
    memo: "my ears are blocked so don't play it show me the words"
    choice: "transcribe"
    reference: "Transcribe. I'll show you the words."
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: paraphrase-91
    split: test
    group: share-test
    memo: "nadir says his copy got deleted so he needs it again"
    choice: "share"
    reference: "Share. Nadir is getting a fresh copy."
    tags: [hard, misleading-cue, no-punctuation]
  - id: paraphrase-92
    split: test
    group: delete-test
    memo: "i don't need that one any more and it's hogging storage"
    choice: "delete"
    reference: "Delete. Removed, and the space is free."
    tags: [medium, no-punctuation]
  - id: paraphrase-93
    split: dev
    group: play-dev
    memo: "How did I sound? Roll it."
    choice: "play"
    reference: "Play. Rolling it now."
    tags: [medium]
  - id: paraphrase-94
    split: test
    group: pin-test
    memo: "Send it to, no, nobody. Just park it above the rest for good."
    choice: "pin"
    reference: "Pin. It's parked above the rest."
    tags: [hard, self-correction]
  - id: paraphrase-95
    split: test
    group: transcribe-test
    memo: "trance scribe that one for me"
    choice: "transcribe"
    reference: "Transcribe. The text will be ready soon."
    tags: [hard, recognition-slip, no-punctuation]
  - id: paraphrase-96
    split: test
    group: play-test
    memo: "Type it up. Actually no, I'm driving, I'll just listen."
    choice: "play"
    reference: "Play. Starting the audio now."
    tags: [hard, self-correction]
  - id: paraphrase-97
    split: dev
    group: rename-dev
    memo: "It's down as Play ideas, but it needs to be known as Act two."
    choice: "rename"
    reference: "Rename. It's now known as Act two."
    tags: [hard, misleading-cue]
  - id: paraphrase-98
    split: test
    group: rename-test
    memo: "Don't delete it, it's only the label that's wrong. Should be Vineyard tour."
    choice: "rename"
    reference: "Rename. It's labelled Vineyard tour now."
    tags: [hard, misleading-cue, negation]
