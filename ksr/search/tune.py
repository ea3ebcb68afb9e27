T = dict(title=3, words=2, questions=1, text=1, section=0.3, part=0.5, inphrase=0.7, phrase=0.8, qpart=0.3, qsplit=0.7,
 typo=0.9, piece=0.4, syn=0.7, syn_used=0.35, syn2=0.5, gsyn=0.9, gsyn_used=0.6, weak=0.4, name=0.5,
 k=2.5, b=0.6, add=0.3, idfp=1.0, ti=0.2, wo=0.2, qu=0.4, te=0.2, rec=0.5, rec_te=0.2, dfk=1.0,
 d_topics=2.0, d_unlisted=0.8, d_noun=1.2, d_name=0.3, d_compound=0.3, d_everyday=0.3, d_advice=3.0, d_known=0.3, d_min=0.25, d_topic_syn=0.5, d_fit=0.5, d_base=0.3, d_sat=0.7, d_len=1.0, d_adv_fit=0.7)
T.update(words=3,inphrase=0.45,b=0.4,add=0.45,idfp=0.65,wo=0.3,qu=0.25,dfk=0.6,d_min=0.5,cross=0.3,early=0.8,aside=0.5,pair=0.1,coord=0.2,syn_used=0.4)
